import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import { resumeShape } from '../../records/settings/schema';
import { reference, someRuns } from '../api/inputs';
import type { Estimate, RunView } from '../runs/views';
import { studySchema, studyStartSchema, type Study } from './study';

export const studyContract = {
  studies: {
    shipped: oc.output(type<Study[]>()),
    /** `file` is a path, or a shipped study's name. */
    read: oc.input(z.strictObject({ file: reference })).output(type<Study>()),
    estimate: oc.input(studySchema).output(type<Estimate[]>()),
    /** Adds the runs that are missing and resumes the others. It answers at once. */
    start: oc.input(studyStartSchema).output(type<RunView[]>()),
    /** Resumes the runs as they were frozen, one after another. */
    resume: oc
      .input(someRuns.extend({ ...resumeShape, skipUnserved: z.boolean().optional() }))
      .output(type<RunView[]>()),
  },
};
