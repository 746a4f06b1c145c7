/** Which of a run's episodes are listed. A filter is kept in the link, so that a chart can link to it. */
import { CAUSE_GUIDE } from '../../analysis/attribution/arms';
import { BUILT_IN_MODES, modesOf } from '../../analysis/failure-modes';
import { OUTCOME_KINDS } from '../../analysis/outcome';
import type { QueriedEpisode } from '../../analysis/query/fields';
import { matcherOf, type Matcher } from '../../analysis/query/query';
import { InputError } from '../../base/errors';
import type { EpisodeView } from '../../service/episodes/views';
import { SCENARIO_NAMES } from '../../sim/task/tiers';
import type { Params } from '../navigation/href';

type Listed = EpisodeView & QueriedEpisode;

export const UNTAGGED = '-';

/** The filter box's text as a test, or else what is wrong with it. */
export function readQuery(text = ''): Matcher | InputError {
  try {
    return matcherOf(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const TESTS = {
  outcome: ({ outcome }, wanted) =>
    OUTCOME_KINDS[outcome] === (wanted === 'solved' ? 'success' : 'failure'),
  lost: ({ unmet }, level) => !!unmet?.some(({ lostAt }) => lostAt === level),
  tier: ({ tier }, wanted) => tier === wanted,
  mode: ({ labels }, wanted) =>
    wanted === UNTAGGED ? labels.length === 0 : modesOf(labels).includes(wanted),
  suggested: ({ suggestions: [first] }, wanted) => (first?.mode ?? UNTAGGED) === wanted,
  cause: ({ cause }, wanted) => (cause ?? UNTAGGED) === wanted,
  scenario: ({ scenario }, wanted) => String(scenario) === wanted,
  family: ({ family }, wanted) => family === wanted,
  level: ({ level }, wanted) => String(level) === wanted,
  pair: ({ pair }, wanted) => pair === wanted,
  apartment: ({ apartment }, wanted) => apartment === wanted,
  crossRoom: ({ crossRoom }, wanted) => String(crossRoom) === wanted,
  within: ({ steps }, most) => steps <= Number(most),
  tasks: ({ task }, list) => list.split(',').includes(task),
} satisfies Record<string, (episode: Listed, value: string) => boolean>;

/** `text` is a query. `finding` is a finding's key, which the run's findings turn into episodes. */
const KEYS = [...Object.keys(TESTS), 'text', 'finding'];

export type Filter = {
  readonly [Key in keyof typeof TESTS | 'text' | 'finding']?: string | undefined;
};

/** Labels for the filters that have no control of their own, and are shown as chips. */
export const CHIPS: Partial<Record<keyof Filter, (value: string) => string>> = {
  suggested: (mode) =>
    `Suggested: ${BUILT_IN_MODES.find(({ id }) => id === mode)?.name ?? 'nothing'}`,
  cause: (id) =>
    `Cause: ${Object.entries(CAUSE_GUIDE).find(([cause]) => cause === id)?.[1].name ?? 'not attributed'}`,
  scenario: (number) => SCENARIO_NAMES[Number(number) - 1] ?? number,
  pair: (pair) => `The twins of ${pair}`,
  apartment: String,
  lost: (level) => `A clause lost at “${level}”`,
  crossRoom: (flag) => (flag === '1' ? 'Cross-room' : 'Single-room'),
  within: (steps) => `Within ${steps} steps`,
  tasks: (list) => `${list.split(',').length} chosen tasks`,
};

export function filterIn(params: Params): Filter {
  return Object.fromEntries(Object.entries(params).filter(([key]) => KEYS.includes(key)));
}

export function filtered(episodes: readonly Listed[], filter: Filter): Listed[] {
  const tests = Object.entries(TESTS).flatMap(([key, test]) => {
    const value = filter[key as keyof Filter];
    return value ? [(episode: Listed) => test(episode, value)] : [];
  });
  // A query is often faulty while it is being typed, and then leaves the list as it is.
  const query = readQuery(filter.text);
  if (!(query instanceof InputError)) tests.push(query);
  return episodes.filter((episode) => tests.every((test) => test(episode)));
}
