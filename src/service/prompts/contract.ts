import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import { PROBE_NAMES } from '../../models/call';
import { endpointFields } from '../../records/settings';
import { anEpisode } from '../api/inputs';
import type { PromptTest } from './views';

export const promptContract = {
  prompts: {
    /** Asks one probe again at a stored step, with another prompt. The episode does not change. */
    try: oc
      .input(
        anEpisode.extend({
          step: z.int().min(1),
          probe: z.enum(PROBE_NAMES),
          prompt: z.string().max(200_000),
          endpoint: z.strictObject(endpointFields).optional(),
        }),
      )
      .output(type<PromptTest>()),
  },
};
