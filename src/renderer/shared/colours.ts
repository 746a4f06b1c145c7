import type { Cause } from '../../analysis/attribution/arms';
import type { Mode } from '../../analysis/failure-modes';
import type { RunView } from '../../service/runs/views';

const RUN_COLOURS = 9;
const OWN_MODE_COLOURS = 5;

export function modeColour(modes: readonly Mode[], id: string): string {
  const own = modes.filter(({ origin }) => origin === 'user').findIndex((mode) => mode.id === id);
  return own < 0 ? `var(--${id}, var(--none))` : `var(--own-${own % OWN_MODE_COLOURS})`;
}

export function causeColour(cause: Cause): string {
  return `var(--cause-${cause})`;
}

/** Colours go by creation order, so adding a run changes none. Among those `shown`, a run whose colour is taken gets the next free one. */
export function runColour(
  runs: readonly RunView[],
  run: Pick<RunView, 'id'>,
  shown: readonly Pick<RunView, 'id'>[] = [run],
): string {
  const taken: number[] = [];
  for (const { id } of shown) {
    let slot = (runs.length - 1 - runs.findIndex((each) => each.id === id)) % RUN_COLOURS;
    while (taken.length < RUN_COLOURS && taken.includes(slot)) slot = (slot + 1) % RUN_COLOURS;
    if (id === run.id) return `var(--run-${slot})`;
    taken.push(slot);
  }
  return 'var(--text-muted)';
}

/** The value of `var(--name)`, for code that cannot use CSS variables, such as WebGL. */
export function resolveColour(variable: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(
    variable.slice('var('.length, -1),
  );
}
