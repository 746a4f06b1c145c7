import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../sim/faults';
import { didYouMean } from '../sim/nearest-name';
import { TIERS } from '../sim/task/tiers';
import { readTasks, type TaskReading, type TaskSource } from './read-tasks';
import { TASKS_FOLDER } from './shipped';

let shipped: TaskReading | undefined;

export function shippedTasks(): TaskReading {
  return (shipped ??= readTasks(TASKS_FOLDER));
}

/** Each is a file of ids beside the tasks. `dev` and `test` are balanced halves. */
const LISTS = ['ablation', 'dev', 'test'];

function matching(term: string): TaskSource[] {
  if (LISTS.includes(term)) {
    const ids = readFileSync(join(TASKS_FOLDER, `${term}.txt`), 'utf8').split(/\s+/);
    return shippedTasks().sources.filter(({ task }) => ids.includes(task.id));
  }
  const escaped = term.replace(/[.+^${}()|[\]\\]/g, '\\$&');
  const glob = new RegExp(`^${escaped.replace(/\*+/g, '.*').replaceAll('?', '.')}$`, 'i');
  return shippedTasks().sources.filter(
    ({ task }) =>
      term === 'all' || term === task.tier || term === task.apartment || glob.test(task.id),
  );
}

/** `all`, lists, tiers, apartments, ids and globs with commas between them, or the path of a task file or folder. */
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

  const known = ['all', ...LISTS, ...TIERS, ...shippedTasks().sources.map(({ task }) => task.id)];
  const hint =
    didYouMean(unmatched, known) ||
    ` Give all, ${LISTS.join(', ')}, a tier (${TIERS.join(', ')}), ids or globs, or a path.`;
  throw new InputError(`No task matches "${unmatched}".${hint}`, 'tasks');
}
