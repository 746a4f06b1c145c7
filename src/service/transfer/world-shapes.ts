/** An episode's start and steps from outside, whose names must all be its scene's. */
import { z } from 'zod';
import { OUTCOMES } from '../../analysis/outcome';
import type { ClauseOutline } from '../../sim/goal/outline';
import type { Scene } from '../../sim/scene/scene';
import { taskSchema } from '../../sim/task/task';
import { flags, point, pose, vector } from './scene-shape';

const texts = z.array(z.string()).max(10_000);
const fieldValue = z.union([z.string(), z.number(), z.boolean(), z.null()]);

function oneOf(kind: string, known: readonly { readonly id: string }[]): z.ZodString {
  const ids = new Set(known.map(({ id }) => id));
  return z.string().refine((id) => ids.has(id), `The scene has no such ${kind}`);
}

export interface WorldShapes {
  readonly setup: z.ZodType;
  readonly step: z.ZodType;
}

export function worldShapes(scene: Scene): WorldShapes {
  const room = oneOf('room', scene.rooms);
  const object = oneOf('object', scene.objects);
  // A clause may reach one object by several names, so a list can be longer than the scene's.
  const objects = z.array(object).max(scene.objects.length + 1000);

  const state = z.object({
    pose,
    holding: object.nullable(),
    highlighted: object.nullable(),
    objects: z.record(
      object,
      flags.extend({
        on_top_of: object.nullish(),
        spot: z.object({ position: vector, yaw: pose.shape.yaw, room }).nullish(),
      }),
    ),
    progress: z.record(z.string(), objects),
    challenge: z
      .object({
        clock: z.int().min(0),
        messages: texts,
        asked: texts,
        shown: texts,
        ending: z.enum(OUTCOMES).optional(),
        broken: z.tuple([z.int().min(0), z.int().min(0)]).optional(),
      })
      .optional(),
  });
  const moment = z.object({
    room,
    visible: objects,
    near: objects,
    met: texts,
    stateHash: z.string(),
  });

  const clause = z.object({
    id: z.string(),
    text: z.string(),
    after: texts,
    preserve: z.boolean(),
    objects,
    places: objects,
  });
  const element: z.ZodType<ClauseOutline> = clause.extend({
    alternatives: z.array(z.array(clause)).optional(),
  });

  return {
    setup: z.object({
      definition: taskSchema.loose(),
      goal: z.array(element),
      start: moment.extend({ state }),
      maxSteps: z.int().min(1).max(1000).optional(),
    }),
    // Its JSON is spread over its columns when it is read, so those are checked too.
    step: moment.extend({
      action: z.string().nullable(),
      target: z.union([z.string(), z.number(), z.null()]),
      ok: z.boolean(),
      reason: z.string().nullable(),
      message: z.string(),
      summary: z.string().nullable(),
      targetRoom: z.string().nullable(),
      thought: z.string().optional(),
      tokens: z.int().min(0).nullable(),
      patch: state.partial(),
      delta: z.array(
        z.object({
          object: z.union([z.literal('agent'), object]),
          field: z.string(),
          from: fieldValue,
          to: fieldValue,
        }),
      ),
      route: z.array(point).max(10_000),
      missed: objects,
      invented: texts,
    }),
  };
}
