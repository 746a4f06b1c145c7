import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { BUILT_IN_MODES, type Mode } from '../../analysis/failure-modes';
import { queries } from '../api/client';
import { modeColour } from './colours';

export interface Modes {
  readonly modes: readonly Mode[];
  readonly nameOf: (id: string) => string;
  readonly colourOf: (id: string) => string;
}

export function useModes(): Modes {
  const modes = useQuery(queries.modes.list.queryOptions()).data ?? BUILT_IN_MODES;
  return useMemo(
    () => ({
      modes,
      nameOf: (id) => modes.find((mode) => mode.id === id)?.name ?? id,
      colourOf: (id) => modeColour(modes, id),
    }),
    [modes],
  );
}
