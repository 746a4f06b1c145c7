import { useQuery } from '@tanstack/react-query';
import { BUILT_IN_MODES, type Mode } from '../../analysis/failure-modes';
import { queries } from '../api/client';
import { modeColour } from './colours';

export interface Modes {
  readonly modes: readonly Mode[];
  readonly nameOf: (id: string) => string;
  readonly colourOf: (id: string) => string;
  /** The digit key that tags with it. Only the user's first five modes have one. */
  readonly keyOf: (id: string) => string | undefined;
}

const ANSWER_KEYS: Readonly<Record<string, string>> = { task_fault: '9', none: '0' };

export function useModes(): Modes {
  const modes = useQuery(queries.modes.list.queryOptions()).data ?? BUILT_IN_MODES;
  return {
    modes,
    nameOf: (id) => modes.find((mode) => mode.id === id)?.name ?? id,
    colourOf: (id) => modeColour(modes, id),
    keyOf: (id) =>
      Object.hasOwn(ANSWER_KEYS, id)
        ? ANSWER_KEYS[id]
        : '12345678'[modes.findIndex((mode) => mode.id === id)],
  };
}
