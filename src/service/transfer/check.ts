/** Reads all of an unpacked bundle as the workbench would, so that one which it could not show is refused whole. */
import { z } from 'zod';
import { isLargerThan } from '../../base/json-size';
import { storedCallsSchema } from '../../records/call';
import { DEEPEST } from '../../records/column';
import {
  forkOf,
  storedEpisodeSchema,
  storedRerunPlanSchema,
  storedStepsToGoSchema,
  type EpisodeRow,
} from '../../records/episode';
import { storedOpinionsSchema } from '../../records/opinion';
import { storedRunSchema, type RunRow } from '../../records/run';
import { storedLabelsSchema } from '../../records/tag';
import { findAttribution } from '../../store/attributions';
import { DamagedBundle, within } from '../../store/bundle/file';
import { listCalls, stepsWithCalls } from '../../store/calls';
import type { Connection } from '../../store/connection';
import { dropUnusedContents, getContent, hasTrueHashes } from '../../store/contents';
import { storedStepsToGo } from '../../store/diagnoses';
import { listEpisodes } from '../../store/episodes';
import { parentOf } from '../../store/forks';
import { labelsOf } from '../../store/labels';
import { getRun } from '../../store/lookup';
import { opinionsOf } from '../../store/opinions';
import { listRuns, withForks } from '../../store/runs';
import { listSteps } from '../../store/steps';
import { sceneShape } from './scene-shape';
import { worldShapes, type WorldShapes } from './world-shapes';

/** zod lists every fault, so none is looked for in a larger value that is known to have some. */
const LARGEST_EXPLAINED = { values: 500_000 } as const;

function check<Value>(place: string, shape: z.ZodType<Value>, read: () => unknown): Value {
  return within(place, () => {
    const value = read();
    if (isLargerThan(value, DEEPEST)) throw new DamagedBundle('It is nested too deeply.');
    if (isLargerThan(value, LARGEST_EXPLAINED) && !z.validate(shape, value))
      throw new DamagedBundle('It has faults, and is too large to list them.');
    return shape.parse(value);
  });
}

function checkEpisode(db: Connection, run: RunRow, episode: EpisodeRow, world: WorldShapes): void {
  check('Its row', storedEpisodeSchema, () => episode);
  const { id, forkStep } = episode;
  const parent = parentOf(db, episode);
  const isFork = [episode.parent, episode.fork, forkStep].map((part) => part !== null);
  // An aided rerun has a task of its own, and so shares no step.
  const isAided = forkStep === 1 && !!forkOf(episode)?.aid;
  const isElsewhere =
    parent && (parent.scene !== episode.scene || (parent.setup !== episode.setup && !isAided));
  if (isFork.includes(run.origin === null) || (parent?.run ?? null) !== run.origin || isElsewhere)
    throw new DamagedBundle('It is a fork that does not fit its parent.');

  const first = forkStep ?? 1;
  const steps = within('Its steps', () => listSteps(db, id));
  if (steps.length !== episode.steps || steps.some(({ index }, place) => index !== place + 1))
    throw new DamagedBundle('It lacks some of its steps.');
  for (const step of steps.slice(first - 1)) check(`Step ${step.index}`, world.step, () => step);
  for (const step of stepsWithCalls(db, id)) {
    if (step < first || step > steps.length + 1)
      throw new DamagedBundle(`It has a call at step ${step}, which is none of its own.`);
    check(`The calls of step ${step}`, storedCallsSchema, () => listCalls(db, id, step));
  }
  check('Its tags', storedLabelsSchema, () => labelsOf(db, id));
  check('Its opinions', storedOpinionsSchema, () => opinionsOf(db, id));
  check('Its steps to go', storedStepsToGoSchema, () => storedStepsToGo(db, id));
  check('Its attribution', storedRerunPlanSchema, () => findAttribution(db, id)?.design);
}

export function checkBundle(db: Connection): void {
  if (!hasTrueHashes(db))
    throw new DamagedBundle('A scene, task or picture does not match its hash.');
  // What no run holds would not be imported, so nothing may rely on it.
  dropUnusedContents(db);
  const worlds = new Map<string, WorldShapes>();
  function worldOf({ scene }: EpisodeRow): WorldShapes {
    const world =
      worlds.get(scene) ?? worldShapes(check('Its scene', sceneShape, () => getContent(db, scene)));
    worlds.set(scene, world);
    return world;
  }
  for (const run of withForks(
    db,
    listRuns(db).map(({ id }) => id),
  ).map((id) => getRun(db, id))) {
    check(`Run "${run.name}"`, storedRunSchema, () => run);
    for (const episode of listEpisodes(db, run.id)) {
      within(`Run "${run.name}", episode of ${episode.task}`, () => {
        const world = worldOf(episode);
        check('Its task', world.setup, () => getContent(db, episode.setup));
        checkEpisode(db, run, episode, world);
      });
    }
  }
}
