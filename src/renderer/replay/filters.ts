import { VERDICTS } from '../../analysis/outcome';
import type { EpisodeView } from '../../service/views';

export const OUTCOME_FILTERS = {
  all: { title: 'All', test: (_: EpisodeView) => true },
  failed: { title: 'Failed', test: ({ outcome }: EpisodeView) => VERDICTS[outcome] === 'failure' },
  solved: { title: 'Solved', test: ({ outcome }: EpisodeView) => outcome === 'success' },
};

export interface Filter {
  readonly outcome: keyof typeof OUTCOME_FILTERS;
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
