import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { StepProgress } from '../../analysis/diagnosis/step-progress';
import type { Diagnosis } from '../../service/diagnosis/views';
import type { Replay } from '../../service/episodes/views';
import { api, queries } from '../api/client';

/** Each part is undefined until it has loaded. */
export interface Insight {
  readonly diagnosis: Diagnosis | undefined;
  readonly course: StepProgress | null | undefined;
  readonly error: Error | null;
}

/** It changes only with a new step, and the solver stops when the user moves on. */
export function useStepProgress(replay: Replay | undefined): UseQueryResult<StepProgress | null> {
  const episode = replay?.id ?? '';
  return useQuery<StepProgress | null>({
    queryKey: ['course', episode, replay?.steps.length],
    queryFn: ({ signal }) => api.diagnosis.course({ episode }, { signal }),
    placeholderData: (last, query) => (query?.queryKey[1] === episode ? last : undefined),
    enabled: !!replay,
  });
}

export function useDiagnosis(replay: Replay | undefined, blind: boolean): Insight {
  const diagnosis = useQuery(
    queries.diagnosis.get.queryOptions({
      input: { episode: replay?.id ?? '', blind },
      enabled: !!replay,
    }),
  );
  const course = useStepProgress(replay);
  return { diagnosis: diagnosis.data, course: course.data, error: diagnosis.error ?? course.error };
}
