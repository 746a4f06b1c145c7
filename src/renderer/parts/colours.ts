import type { FailureMode } from '../../analysis/failure-modes';
import type { RunView } from '../../service/views';

const RUN_COLOURS = 6;

export function modeColour(mode: FailureMode): string {
  return `var(--${mode})`;
}

/** By age, so that a new run changes no other's colour. Beside a run of the same colour, it takes the next. */
export function runColour(runs: readonly RunView[], run: RunView, beside?: RunView): string {
  const slot = ({ id }: RunView): number =>
    (runs.length - 1 - runs.findIndex((each) => each.id === id)) % RUN_COLOURS;
  const shift = beside && slot(beside) === slot(run) ? 1 : 0;
  return `var(--run-${(slot(run) + shift) % RUN_COLOURS})`;
}
