import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { plural } from '../../base/format';
import { explainError } from '../../service/api/issues';
import { FAMILIES, PAPER_TIERS } from '../../sim/task/tiers';
import { queries } from '../api/client';
import { useDebounced } from '../ui/use-debounced';

export const TASK_SELECTIONS = [
  'all',
  'ablation',
  'dev',
  'test',
  ...PAPER_TIERS,
  'challenge',
  'challenge_dev',
  'challenge_test',
  ...FAMILIES,
  ...[1, 2, 3, 4, 5].map((number) => `apartment_${number}`),
];

/** The captions for a selection that is being typed: how many tasks it matches, or why it is invalid. */
export function useTaskCount(
  selection = '',
  only = '',
): { hint: string; error: string | undefined } {
  const { data, error } = useQuery(
    queries.tasks.count.queryOptions({
      input: {
        tasks: useDebounced(selection, 400) || undefined,
        only: useDebounced(only, 400) || undefined,
      },
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );
  const count =
    data === undefined ? '' : `${plural(data, 'task')}${only && `, narrowed to ${only}`}. `;
  return {
    hint: `${count}A list, a tier, a family, an apartment, ids or globs (B-1-*), a file, or failed:RUN.`,
    error: error ? explainError(error) : undefined,
  };
}
