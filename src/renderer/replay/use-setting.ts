import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Recording } from '../../service/episodes/views';
import type { Setting } from '../../sim/challenge/conditions';
import { queries } from '../api/client';

/** What a challenge task's rules are tested against. Undefined for any other task, and until its scene has loaded. */
export function useSetting({ sceneHash, definition, start }: Recording): Setting | undefined {
  const scene = useQuery(queries.scenes.frozen.queryOptions({ input: { hash: sceneHash } })).data;
  return useMemo(
    () => scene && start.state.challenge && { scene, task: definition, start: start.state },
    [scene, definition, start],
  );
}
