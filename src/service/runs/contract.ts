import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { Table } from '../../analysis/tables/table';
import { resumeShape, runSettingsSchema, type RunSettings } from '../../records/settings/schema';
import { runNameSchema } from '../../records/settings/table';
import { aRun, reference, signedNote, someRuns } from '../api/inputs';
import type { Verification } from '../execution/verify';
import type { ComparisonView, Estimate, RunView } from './views';

const aPlacebo = aRun.extend({ name: runNameSchema.optional() });

export const runContract = {
  runs: {
    /** Newest first, and without those that hold forks. */
    list: oc.output(type<RunView[]>()),
    get: oc.input(aRun).output(type<RunView>()),
    /** `start` and `resume` answer at once, and the run goes on in the service. */
    start: oc.input(runSettingsSchema).output(type<RunView>()),
    resume: oc.input(aRun.extend(resumeShape)).output(type<RunView>()),
    /** It makes no further call, and keeps the answers to those in flight. */
    pause: oc.input(aRun).output(type<RunView>()),
    /** It calls no model, and stores nothing. */
    estimate: oc.input(runSettingsSchema).output(type<Estimate>()),
    /** Each of `runs` is a run or a study. */
    named: oc.input(someRuns).output(type<RunView[]>()),
    /** The paper's tables that these runs have rows for. */
    tables: oc.input(someRuns).output(type<Table[]>()),
    /** Its unfinished episodes become `cancelled`, whichever process is executing them. */
    cancel: oc.input(aRun).output(type<RunView>()),
    update: oc
      .input(aRun.extend({ name: runNameSchema.optional(), note: signedNote.note }))
      .output(type<RunView>()),
    /** The settings that would start the same run again, with its prompts as text. */
    request: oc.input(aRun).output(type<RunSettings>()),
    /** Deletes the run with its episodes and labels. */
    remove: oc.input(aRun).output(type<undefined>()),
    verify: oc.input(aRun).output(type<Verification>()),
    compare: oc
      .input(
        z.strictObject({
          a: reference,
          b: reference,
          failIfWorse: z.number().min(0).max(100).optional(),
        }),
      )
      .output(type<ComparisonView>()),
    /** `run` is a rerun of failures. It starts the agent that failed them, unchanged, on the same tasks. */
    placebo: oc.input(aPlacebo).output(type<RunView>()),
    estimatePlacebo: oc.input(aPlacebo).output(type<Estimate>()),
    /** A new run of the stored actions, judged by these tasks. It answers once that is whole. */
    rescore: oc
      .input(aRun.extend({ tasks: reference, only: reference.optional(), name: runNameSchema }))
      .output(type<RunView>()),
  },
};
