import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clipped, InputError } from '../base/errors';
import { failedRunIn } from '../base/failed-selection';
import { didYouMean } from '../base/nearest-name';
import { TASKS_FOLDER } from '../host/paths';
import { FAMILIES, TIERS } from '../sim/task/tiers';
import { JSON_EXTENSION } from './json-document';
import { readTasks, type TaskReading, type TaskSource } from './read-tasks';
import { sameLetters } from './spelling';
import { pathFrom } from './text-file';

let shipped: TaskReading | undefined;
let challenges: TaskReading | undefined;

export function shippedTasks(): TaskReading {
  return (shipped ??= readTasks(TASKS_FOLDER));
}

/** Read only when a selection names it, since it is many times the size of the 300. */
function challengeTasks(): TaskReading {
  return (challenges ??= readTasks(join(TASKS_FOLDER, 'challenge')));
}

export function shippedTask(id: string): TaskSource | undefined {
  return suiteFor(id).sources.find(({ task }) => task.id === id);
}

/** Each is a file of ids beside the tasks. `dev` and `test` are balanced halves, as are the challenge suite's. */
const LISTS = ['ablation', 'dev', 'test', 'challenge_dev', 'challenge_test'];

export function idsOfList(list: string): string[] {
  return readFileSync(join(TASKS_FOLDER, `${list}.txt`), 'utf8').split(/\s+/);
}

/** No other term, neither `all` nor an apartment nor `*`, selects a challenge task. */
function suiteFor(term: string): TaskReading {
  const isChallenge = /^(c-|challenge)/i.test(term) || sameLetters(term, FAMILIES) !== undefined;
  return isChallenge ? challengeTasks() : shippedTasks();
}

/** A longer term is a path or a mistake, and may be more than a regular expression can hold. */
const LONGEST_TERM = 200;

function matching(term: string): TaskSource[] {
  if (term.length > LONGEST_TERM) return [];
  const list = sameLetters(term, LISTS);
  if (list) {
    const ids = idsOfList(list);
    return suiteFor(term).sources.filter(({ task }) => ids.includes(task.id));
  }
  const escaped = term.replace(/[.+^${}()|[\]\\]/g, '\\$&');
  const glob = new RegExp(`^${escaped.replace(/\*+/g, '.*').replaceAll('?', '.')}$`, 'i');
  return suiteFor(term).sources.filter(
    ({ task }) =>
      sameLetters(term, ['all', task.tier, task.family ?? task.apartment]) !== undefined ||
      glob.test(task.id),
  );
}

function termsOf(selection: string): string[] {
  return [...new Set(selection.split(',').map((term) => term.trim()))].filter(Boolean);
}

function isPath(selection: string): boolean {
  return /[/\\]/.test(selection) || JSON_EXTENSION.test(selection);
}

/** A selection that was written in a file, with any path taken from that file's folder. */
export function selectionFrom(folder: string, selection: string): string {
  if (failedRunIn(selection) !== undefined) return selection;
  const path = pathFrom(folder, selection);
  const isShipped = (): boolean => termsOf(selection).every((term) => matching(term).length > 0);
  return isPath(selection) || (existsSync(path) && !isShipped()) ? path : selection;
}

/** `all`, lists, tiers, apartments, ids and globs with commas between them, or the path of a task file or folder. */
export function selectTasks(selection: string): TaskReading {
  const terms = termsOf(selection);
  const unmatched =
    terms.length === 0 ? selection : terms.find((term) => matching(term).length === 0);
  if (unmatched === undefined) {
    const suites = [...new Set(terms.map(suiteFor))].sort(
      (a, b) => Number(a === challenges) - Number(b === challenges),
    );
    const chosen = new Set(terms.flatMap(matching));
    return {
      sources: suites.flatMap(({ sources }) => sources.filter((source) => chosen.has(source))),
      problems: suites.flatMap(({ problems }) => problems),
    };
  }
  if (failedRunIn(unmatched) !== undefined)
    throw new InputError(
      'failed:RUN cannot be one of a list. Give it alone, and narrow it with another selection (--only).',
      'tasks',
    );
  if (existsSync(selection) || isPath(selection)) return readTasks(selection);

  const known = [
    'all',
    ...LISTS,
    ...TIERS,
    ...FAMILIES,
    ...shippedTasks().sources.map(({ task }) => task.id),
  ];
  const hint =
    didYouMean(unmatched, known) ||
    ` Give all, ${LISTS.join(', ')}, a tier (${TIERS.join(', ')}), a family of challenge tasks, ids or globs, a path, or failed:RUN.`;
  throw new InputError(`No task matches "${clipped(unmatched)}".${hint}`, 'tasks');
}
