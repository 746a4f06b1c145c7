import { existsSync } from 'node:fs';
import { InputError } from '../sim/faults';
import { didYouMean } from '../sim/nearest-name';
import { TIERS } from '../sim/task/tiers';
import { readTasks, type TaskReading, type TaskSource } from './read-tasks';
import { TASKS_FOLDER } from './shipped';

let shipped: TaskReading | undefined;

export function shippedTasks(): TaskReading {
  return (shipped ??= readTasks(TASKS_FOLDER));
}

function matching(term: string): TaskSource[] {
  const escaped = term.replace(/[.+^${}()|[\]\\]/g, '\\$&');
  const glob = new RegExp(`^${escaped.replace(/\*+/g, '.*').replaceAll('?', '.')}$`, 'i');
  return shippedTasks().sources.filter(
    ({ task }) => term === 'all' || term === task.tier || glob.test(task.id),
  );
}

/** `all`, tiers, ids and globs with commas between them, or the path of a task file or folder. */
export function selectTasks(selection: string): TaskReading {
  const terms = selection
    .split(',')
    .map((term) => term.trim())
    .filter(Boolean);
  const unmatched =
    terms.length === 0 ? selection : terms.find((term) => matching(term).length === 0);
  if (unmatched === undefined) {
    const { sources, problems } = shippedTasks();
    const chosen = new Set(terms.flatMap(matching));
    return { sources: sources.filter((source) => chosen.has(source)), problems };
  }
  if (existsSync(selection) || /[/\\]|\.json$/i.test(selection)) return readTasks(selection);

  const known = ['all', ...TIERS, ...shippedTasks().sources.map(({ task }) => task.id)];
  const hint =
    didYouMean(unmatched, known) ||
    ` Give "all", a tier (${TIERS.join(', ')}), ids or globs, or a path.`;
  throw new InputError(`No task matches "${unmatched}".${hint}`, 'tasks');
}
