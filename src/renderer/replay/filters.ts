import { VERDICTS } from '../../analysis/outcome';
import type { EpisodeView } from '../../service/views';

type OutcomeFilter = 'all' | 'failed' | 'solved';

export const OUTCOME_FILTERS: Readonly<
  Record<OutcomeFilter, { title: string; test: (episode: EpisodeView) => boolean }>
> = {
  all: { title: 'All', test: () => true },
  failed: { title: 'Failed', test: ({ outcome }) => VERDICTS[outcome] === 'failure' },
  solved: { title: 'Solved', test: ({ outcome }) => outcome === 'success' },
};

export interface Filter {
  readonly outcome: OutcomeFilter;
  readonly text: string;
}

/** Every word must occur in the task's id, tier or instruction, or in the outcome or a label. */
export function filtered(
  episodes: readonly EpisodeView[],
  { outcome, text }: Filter,
): EpisodeView[] {
  const words = text.toLowerCase().split(/\s+/);
  return episodes.filter(OUTCOME_FILTERS[outcome].test).filter((episode) => {
    const labels = episode.labels.map(({ mode, note }) => `${mode} ${note ?? ''}`);
    const haystack = [episode.task, episode.tier, episode.instruction, episode.outcome, ...labels]
      .join(' ')
      .toLowerCase();
    return words.every((word) => haystack.includes(word));
  });
}
