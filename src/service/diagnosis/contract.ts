import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { StepProgress } from '../../analysis/diagnosis/step-progress';
import { endpointShape } from '../../models/settings';
import { anEpisode } from '../api/inputs';
import type { Diagnosis, OpinionAnswer } from './views';

export const diagnosisContract = {
  diagnosis: {
    /** What was true, and the suggested modes. `blind` leaves out every judgement. */
    get: oc.input(anEpisode.extend({ blind: z.boolean().optional() })).output(type<Diagnosis>()),
    /** The steps to go. The first answer takes the solver a moment. Null for an episode of other rules. */
    course: oc.input(anEpisode).output(type<StepProgress | null>()),
    /** One call to a model, for a second opinion. */
    ask: oc.input(anEpisode.extend(endpointShape)).output(type<OpinionAnswer>()),
  },
};
