import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import { endpointShape } from '../../models/settings';
import { ROLE_NAMES } from '../../records/settings/table';
import { anEpisode, aRun } from '../api/inputs';
import type { PromptTest } from './views';

export const promptContract = {
  prompts: {
    /** The prompt of each role that the run used. Reading them needs no trust. */
    list: oc.input(aRun).output(type<Record<string, string>>()),
    /** What would keep a run like this one from taking the prompt, a line for each fault. */
    check: oc
      .input(aRun.extend({ probe: z.enum(ROLE_NAMES), prompt: z.string().max(200_000) }))
      .output(type<string[]>()),
    /** Asks one probe again at a stored step, with another prompt. The episode does not change. */
    try: oc
      .input(
        anEpisode.extend({
          step: z.int().min(1),
          probe: z.enum(ROLE_NAMES),
          prompt: z.string().max(200_000),
          endpoint: z.strictObject(endpointShape).optional(),
        }),
      )
      .output(type<PromptTest>()),
  },
};
