import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import { runNameSchema } from '../../records/settings/table';
import type { Scene } from '../../sim/scene/scene';
import type { Task } from '../../sim/task/task';
import { reference, someTasks } from '../api/inputs';
import type { Recording } from '../episodes/views';
import { generationRequestSchema, verdictRequestSchema } from './requests';
import type { Generation, QueueEntry, SceneCheck, TaskCheck } from './views';

export const taskContract = {
  tasks: {
    list: oc.input(someTasks).output(type<Task[]>()),
    /** Quick, since it proves nothing. */
    count: oc.input(someTasks).output(type<number>()),
    /** As their files have them, and so just as quick. */
    browse: oc.input(someTasks).output(type<Task[]>()),
    /** The solver's plan for a shipped task, or for one in the queue, played out and not stored. */
    preview: oc
      .input(z.strictObject({ task: reference, queued: z.boolean().default(false) }))
      .output(type<Recording>()),
    /** What a run on these tasks would be warned of. */
    warnings: oc
      .input(someTasks.extend({ chosenFrom: runNameSchema.optional() }))
      .output(type<string[]>()),
    check: oc.input(someTasks).output(type<TaskCheck>()),
    generate: oc.input(generationRequestSchema).output(type<Generation>()),
  },
  queue: {
    add: oc.input(someTasks).output(type<{ added: number; unchanged: number }>()),
    list: oc.output(type<QueueEntry[]>()),
    judge: oc.input(verdictRequestSchema).output(type<QueueEntry>()),
  },
  scenes: {
    /** `scene` is a shipped apartment's name, or a scene file's path. */
    graph: oc.input(z.strictObject({ scene: reference })).output(type<SceneCheck>()),
    /** A scene as a run froze it. The answer for a hash never changes. */
    frozen: oc.input(z.strictObject({ hash: reference })).output(type<Scene>()),
  },
};
