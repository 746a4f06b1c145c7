/** Which levels an adaptive run plays next in one family. It depends only on the outcomes so far. */
import { boundsOf, crossingOf, type Draw } from './curve';

/** The two levels of a round lie this factor below and above the estimate, so that they tell the slope too. */
const SPREAD = 1.4;

/** It doubles until something fails, and then closes in. `top` is the highest level that can be generated, if that is known. */
export function nextLevels(draws: readonly Draw[], top = Infinity): number[] {
  if (top < 1) return [];
  if (draws.length === 0) return [1];
  const [low, high] = boundsOf(draws);
  if ((low !== null && low >= top) || high === 1) return [];

  const most = Math.min(top, 2 * Math.max(...draws.map(({ level }) => level)));
  const won = Math.max(0, ...draws.filter(({ wins }) => wins > 0).map(({ level }) => level));
  const lost = Math.min(...draws.filter(({ wins }) => wins < 1).map(({ level }) => level));
  if (lost === Infinity) return [most];
  if (won === 0) return [1];
  // While all wins lie below all losses, the level is most likely between them.
  if (lost - won > 1) return [Math.min(most, Math.round(Math.sqrt(won * lost)))];
  const estimate = crossingOf(draws);
  return [Math.round(estimate / SPREAD), Math.ceil(estimate * SPREAD)].map((level) =>
    Math.max(1, Math.min(most, level)),
  );
}
