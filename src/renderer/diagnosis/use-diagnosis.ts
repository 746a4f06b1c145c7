import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { StepProgress } from '../../analysis/diagnosis/step-progress';
import type { Diagnosis } from '../../service/diagnosis/views';
import type { Replay } from '../../service/episodes/views';
import { api, queries } from '../api/client';

/** Each part is undefined until it has loaded. */
export interface DiagnosisState {
  readonly diagnosis: Diagnosis | undefined;
  readonly progress: StepProgress | null | undefined;
  readonly error: Error | null;
}

/** Refetched only when the episode gains a step. Leaving the episode aborts the solver. */
function useStepProgress(replay: Replay | undefined): UseQueryResult<StepProgress | null> {
  const episode = replay?.id ?? '';
  return useQuery<StepProgress | null>({
    queryKey: ['progress', episode, replay?.steps.length],
    queryFn: ({ signal }) => api.diagnosis.course({ episode }, { signal }),
    placeholderData: (last, query) => (query?.queryKey[1] === episode ? last : undefined),
    enabled: !!replay,
  });
}

export function useDiagnosis(replay: Replay | undefined, blind: boolean): DiagnosisState {
  const diagnosis = useQuery(
    queries.diagnosis.get.queryOptions({
      input: { episode: replay?.id ?? '', blind },
      enabled: !!replay,
    }),
  );
  const progress = useStepProgress(replay);
  return {
    diagnosis: diagnosis.data,
    progress: progress.data,
    error: diagnosis.error ?? progress.error,
  };
}
