/** Reads all of an unpacked bundle as the workbench would, so that one which it could not show is refused whole. */
import { findAttribution } from '../../store/attributions';
import { DamagedBundle } from '../../store/bundle/file';
import { listCalls } from '../../store/calls';
import type { Connection } from '../../store/connection';
import { getContent, hasTrueHashes } from '../../store/contents';
import { storedStepsToGo } from '../../store/diagnoses';
import { listEpisodes, type EpisodeRow } from '../../store/episodes';
import { parentOf } from '../../store/forks';
import { labelsOf } from '../../store/labels';
import { opinionsOf } from '../../store/opinions';
import { listRuns, withForks, type RunRow } from '../../store/runs';
import { listSteps } from '../../store/steps';
import { getRun } from '../lookup';
import * as shapes from './stored-shapes';

function checkEpisode(db: Connection, run: RunRow, episode: EpisodeRow): void {
  shapes.episodeShape.parse(episode);
  const { id, task, forkStep } = episode;
  const parent = parentOf(db, episode);
  const isFork = [episode.parent, episode.fork, forkStep].map((part) => part !== null);
  if (isFork.includes(run.origin === null) || (parent?.run ?? null) !== run.origin)
    throw new DamagedBundle(`A fork of ${task} does not fit its parent.`);

  const steps = listSteps(db, id);
  if (steps.length !== episode.steps || steps.some(({ index }, place) => index !== place + 1))
    throw new DamagedBundle(`An episode of ${task} lacks some of its steps.`);
  for (const step of steps.slice((forkStep ?? 1) - 1)) shapes.stepShape.parse(step);
  for (let step = forkStep ?? 1; step <= steps.length + 1; step++)
    shapes.callShape.array().parse(listCalls(db, id, step));
  shapes.labelShape.array().parse(labelsOf(db, id));
  shapes.opinionShape.array().parse(opinionsOf(db, id));
  shapes.countsShape.parse(storedStepsToGo(db, id));
  shapes.designShape.optional().parse(findAttribution(db, id)?.design);
}

export function checkBundle(db: Connection): void {
  if (!hasTrueHashes(db))
    throw new DamagedBundle('A scene, task or picture does not match its hash.');
  const checked = new Set<string>();
  for (const run of withForks(
    db,
    listRuns(db).map(({ id }) => id),
  ).map((id) => getRun(db, id))) {
    shapes.runShape.parse(run);
    for (const episode of listEpisodes(db, run.id)) {
      if (!checked.has(episode.scene)) shapes.sceneShape.parse(getContent(db, episode.scene));
      checked.add(episode.scene);
      shapes.setupShape.parse(getContent(db, episode.setup));
      checkEpisode(db, run, episode);
    }
  }
}
