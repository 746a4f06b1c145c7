/**
 * The schema, as the steps that build it. `user_version` counts those that a file has had. A released
 * step is never edited: a change is a new one at the end.
 */
import type { Sql } from '../sql';
import runs from './1-runs.sql?raw';
import queue from './2-queue.sql?raw';
import experiments from './3-experiments.sql?raw';
import labelling from './4-labelling.sql?raw';
import diagnosis from './5-diagnosis.sql?raw';
import sharing from './6-sharing.sql?raw';
import { packCalls } from './7-packed-calls';
import digests from './8-digests.sql?raw';
import conversations from './9-conversations.sql?raw';
import waits from './10-waits.sql?raw';
import stages from './11-stages.sql?raw';
import challenges from './12-challenges.sql?raw';

export const MIGRATIONS: readonly (string | ((db: Sql) => void))[] = [
  runs,
  queue,
  experiments,
  labelling,
  diagnosis,
  sharing,
  packCalls,
  digests,
  conversations,
  waits,
  stages,
  challenges,
];
