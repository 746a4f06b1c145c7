import { useState } from 'react';
import { useRoute } from 'wouter';
import type { RunView } from '../../service/runs/views';

/** The run that a link named last, for screens whose link names none. Undefined if there are no runs. */
export function useLastRun(runs: readonly RunView[]): RunView | undefined {
  const named = useRoute('/:screen/:id/*?')[1]?.id;
  const [lastId, setLastId] = useState<string>();
  if (named !== lastId && runs.some(({ id }) => id === named)) setLastId(named);
  return (
    runs.find(({ id }) => id === lastId) ??
    runs.find(({ sample }) => !sample) ??
    runs.find(({ preset }) => preset === 'full') ??
    runs[0]
  );
}
