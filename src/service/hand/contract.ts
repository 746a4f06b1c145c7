import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import { episodeShape } from '../../records/settings/schema';
import { runNameSchema } from '../../records/settings/table';
import type { ActionOutline } from '../../sim/actions/outline';
import { anEpisode } from '../api/inputs';
import type { RunView } from '../runs/views';
import type { HandTurn } from './views';

export const handContract = {
  hand: {
    /** A `human` run, whose episodes wait to be played. */
    start: oc
      .input(
        z.strictObject({
          name: runNameSchema,
          tasks: episodeShape.tasks,
          only: episodeShape.only,
          maxSteps: episodeShape.maxSteps,
          range: episodeShape.range,
        }),
      )
      .output(type<RunView>()),
    /** The 21, and with `challenge` the three of a challenge task. */
    actions: oc
      .input(z.object({ challenge: z.boolean().optional() }).optional())
      .output(type<ActionOutline[]>()),
    look: oc.input(anEpisode).output(type<HandTurn>()),
    act: oc
      .input(
        anEpisode.extend({
          action: z.string().max(100),
          target: z.union([z.string().max(200), z.number()]).nullable(),
          /** How many steps the player has seen. It is refused if the episode has gone on since. */
          seen: z.int().min(0).optional(),
        }),
      )
      .output(type<HandTurn>()),
    /** The episode fails, as `abandoned`. */
    giveUp: oc.input(anEpisode).output(type<HandTurn>()),
  },
};
