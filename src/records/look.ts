/** How the pictures from the agent's eye look. It is in no hash, and yet it changes what a vision model sees. */
import type { RunNotice } from './run';

/** Raise it whenever the same state would give a visibly different picture. */
export const LOOK_VERSION = 3;

/** Of the pictures that were drawn before runs recorded it. */
export const FIRST_LOOK = 1;

/** A notice with this in place of a model holds a version of the look. */
export const LOOK = '(look)';

/** Oldest first. */
export function looksIn(notices: readonly RunNotice[]): number[] {
  return notices
    .filter(({ model }) => model === LOOK)
    .map(({ text }) => Number(text))
    .sort((a, b) => a - b);
}
