/** A study keeps the tasks that it began with, so that the rows of its tables can be compared. */
import type { ProvedTask } from '../../authoring/prove-task';
import { plural } from '../../base/format';
import { hashOf } from '../../base/hash';
import { specOf } from '../../records/run';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { getEpisode } from '../../store/lookup';
import { runsOfStudy } from '../../store/runs';
import { frozenTask } from '../execution/frozen';
import { contentOf } from '../tasks/content';
import { provedSelection } from '../tasks/prove';
import type { Study } from './study';

interface StudyTasks {
  readonly tasks: readonly ProvedTask[];
  readonly warning?: string;
}

function hashesOf(tasks: readonly ProvedTask[]): Map<string, string> {
  return new Map(tasks.map((each) => [each.task.id, hashOf(contentOf(each))]));
}

export async function tasksOfStudy(db: Connection, study: Study): Promise<StudyTasks> {
  const current = await provedSelection({ db }, study);
  const first = runsOfStudy(db, study.name).find(
    (run) => specOf(run).tasks === study.tasks && specOf(run).only === study.only,
  );
  if (!first) return { tasks: current };
  const frozen = listEpisodes(db, first.id)
    .filter(({ repeat }) => repeat === 0)
    .map(({ id }) => frozenTask(db, first, getEpisode(db, id)));
  const [then, now] = [hashesOf(frozen), hashesOf(current)];
  const changed = [...new Set([...then.keys(), ...now.keys()])].filter(
    (id) => then.get(id) !== now.get(id),
  );
  if (changed.length === 0) return { tasks: current };
  const named = `${changed.slice(0, 5).join(', ')}${changed.length > 5 ? ' and more' : ''}`;
  return {
    tasks: frozen,
    warning:
      `Since the study began, ${plural(changed.length, 'task')} of "${study.tasks}" changed (${named}). ` +
      'Its figures are of the tasks that it began with. To play the new ones, give the study another name.',
  };
}
