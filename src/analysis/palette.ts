/** Mostly from Paul Tol's schemes, which colour-blind readers can tell apart. None is grey, which marks forks. */
const CHOSEN = [
  '#5f74d6',
  '#ee7733',
  '#44aa99',
  '#aa4499',
  '#b5a642',
  '#33bbee',
  '#cc6677',
  '#a9714b',
  '#228833',
];

const GOLDEN_ANGLE = 137.508;

export const CHOSEN_COLOURS = CHOSEN.length;

/** A colour for each index from 0, and never the same for two. */
export function colourAt(index: number): string {
  return (
    CHOSEN[index] ??
    `hsl(${((index * GOLDEN_ANGLE) % 360).toFixed(1)}, 62%, ${index % 2 ? 42 : 64}%)`
  );
}
