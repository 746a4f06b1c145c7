import type { Cause } from '../../analysis/attribution/arms';
import type { Mode } from '../../analysis/failure-modes';
import { CHOSEN_COLOURS, colourAt } from '../../analysis/palette';
import type { RunView } from '../../service/runs/views';

const OWN_MODE_COLOURS = 5;
const FIRST_OWN_KEY = 4;

export function modeColour(modes: readonly Mode[], id: string): string {
  const own = modes.filter(({ origin }) => origin === 'user');
  const mode = own.find((each) => each.id === id);
  if (!mode) return `var(--${id}, var(--none))`;
  // By its key, which stays when another mode is removed.
  const slot = mode.key ? Number(mode.key) - FIRST_OWN_KEY : own.indexOf(mode);
  return `var(--own-${slot % OWN_MODE_COLOURS})`;
}

export function causeColour(cause: Cause): string {
  return `var(--cause-${cause})`;
}

/**
 * Colours go by creation order, so adding a run changes none. Runs that are `shown` together take the chosen colours
 * first, which differ most.
 */
export function runColour(
  runs: readonly RunView[],
  run: Pick<RunView, 'id'>,
  shown: readonly Pick<RunView, 'id'>[] = [run],
): string {
  const placeOf = (id: string): number =>
    runs.length - 1 - runs.findIndex((each) => each.id === id);
  if (shown.length < 2) return colourAt(placeOf(run.id));
  const slots = Math.max(CHOSEN_COLOURS, shown.length);
  const taken: number[] = [];
  for (const { id } of shown) {
    let slot = placeOf(id) % slots;
    while (taken.includes(slot)) slot = (slot + 1) % slots;
    if (id === run.id) return colourAt(slot);
    taken.push(slot);
  }
  return 'var(--text-muted)';
}

/** With `var(--name)` replaced by its value, for code that cannot use CSS variables, such as WebGL. */
export function resolveColour(colour: string): string {
  return colour.replace(/^var\((.*)\)$/, (_, name: string) =>
    getComputedStyle(document.documentElement).getPropertyValue(name),
  );
}
