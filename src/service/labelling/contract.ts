import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { Mode } from '../../analysis/failure-modes';
import type { Label } from '../../records/tag';
import { authorSchema, reference } from '../api/inputs';
import { blindSchema } from '../episodes/blind';
import type { EpisodeView } from '../episodes/views';
import { labelRequestSchema, modeRequestSchema, reviewRequestSchema } from './requests';
import type { ReviewView } from './views';

const aReview = z.strictObject({ review: reference });

export const labellingContract = {
  labels: {
    /** The same mode, step and author again gives the same label, with the new note if there is one. */
    add: oc.input(labelRequestSchema).output(type<Label>()),
    remove: oc.input(z.strictObject({ label: reference })).output(type<undefined>()),
  },
  modes: {
    list: oc.output(type<Mode[]>()),
    /** With an `id`, it rewords that mode. */
    put: oc.input(modeRequestSchema).output(type<Mode>()),
    /** Refused while a label uses it. */
    remove: oc.input(z.strictObject({ mode: reference })).output(type<undefined>()),
  },
  reviews: {
    /**
     * Whoever has tagged a whole sample has all their tags compared with the suggestions. An `author` keeps that to
     * their own tags, and null to those that are revealed, so that a second rater stays blind.
     */
    list: oc
      .input(z.strictObject({ author: authorSchema.nullish() }).optional())
      .output(type<ReviewView[]>()),
    create: oc.input(reviewRequestSchema).output(type<ReviewView>()),
    /** The sample in its shuffled order, as one author may see it. */
    queue: oc.input(blindSchema).output(type<EpisodeView[]>()),
    /** Shows and locks the blind labels of each episode that two people have labelled. */
    reveal: oc.input(aReview).output(type<ReviewView>()),
    /** Deletes the sample with its blind and settled labels. */
    remove: oc.input(aReview).output(type<undefined>()),
  },
};
