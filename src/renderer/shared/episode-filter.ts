/** Which of a run's episodes are listed. A filter is kept in the link, so that a chart can link to it. */
import { CAUSE_GUIDE } from '../../analysis/attribution/arms';
import { BUILT_IN_MODES, modesOf } from '../../analysis/failure-modes';
import { OUTCOME_KINDS } from '../../analysis/outcome';
import type { EpisodeView } from '../../service/episodes/views';
import { SCENARIOS } from '../../sim/task/tiers';
import type { Params } from '../navigation/href';

export const UNTAGGED = '-';

/** Every word must occur in the task's id, tier or instruction, or in the outcome or a tag. */
function hasWords(episode: EpisodeView, text: string): boolean {
  const labels = episode.labels.map(({ mode, note }) => `${mode} ${note ?? ''}`);
  const haystack = [episode.task, episode.tier, episode.instruction, episode.outcome, ...labels]
    .join(' ')
    .toLowerCase();
  return text
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

const TESTS = {
  outcome: ({ outcome }, wanted) =>
    OUTCOME_KINDS[outcome] === (wanted === 'solved' ? 'success' : 'failure'),
  text: hasWords,
  tier: ({ tier }, wanted) => tier === wanted,
  mode: ({ labels }, wanted) =>
    wanted === UNTAGGED ? labels.length === 0 : modesOf(labels).includes(wanted),
  suggested: ({ suggestions: [first] }, wanted) => (first?.mode ?? UNTAGGED) === wanted,
  cause: ({ cause }, wanted) => (cause ?? UNTAGGED) === wanted,
  scenario: ({ scenario }, wanted) => String(scenario) === wanted,
  apartment: ({ apartment }, wanted) => apartment === wanted,
  crossRoom: ({ crossRoom }, wanted) => String(crossRoom) === wanted,
  within: ({ steps }, most) => steps <= Number(most),
  tasks: ({ task }, list) => list.split(',').includes(task),
} satisfies Record<string, (episode: EpisodeView, value: string) => boolean>;

export type Filter = { readonly [Key in keyof typeof TESTS]?: string | undefined };

/** Labels for the filters that have no control of their own, and are shown as chips. */
export const CHIPS: Partial<Record<keyof Filter, (value: string) => string>> = {
  suggested: (mode) =>
    `Suggested: ${BUILT_IN_MODES.find(({ id }) => id === mode)?.name ?? 'nothing'}`,
  cause: (id) =>
    `Cause: ${Object.entries(CAUSE_GUIDE).find(([cause]) => cause === id)?.[1].name ?? 'not attributed'}`,
  scenario: (number) => SCENARIOS[Number(number) - 1]?.name ?? number,
  apartment: String,
  crossRoom: (flag) => (flag === '1' ? 'Cross-room' : 'Single-room'),
  within: (steps) => `Within ${steps} steps`,
  tasks: (list) => `${list.split(',').length} chosen tasks`,
};

export function filterIn(params: Params): Filter {
  return Object.fromEntries(Object.entries(params).filter(([key]) => Object.hasOwn(TESTS, key)));
}

export function filtered(episodes: readonly EpisodeView[], filter: Filter): EpisodeView[] {
  const tests = Object.entries(TESTS).flatMap(([key, test]) => {
    const value = filter[key as keyof Filter];
    return value ? [(episode: EpisodeView) => test(episode, value)] : [];
  });
  return episodes.filter((episode) => tests.every((test) => test(episode)));
}
