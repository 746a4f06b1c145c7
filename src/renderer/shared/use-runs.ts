import { useQuery } from '@tanstack/react-query';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';

/** Every run, newest first. Empty until they have loaded. */
export function useRuns(): readonly RunView[] {
  return useQuery(queries.runs.list.queryOptions()).data ?? [];
}
