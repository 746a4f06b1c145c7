/** A horizon in words, for the terminal and the window. */
import { formatNumber } from '../../base/format';
import type { Curve } from './curve';

const REASONS: Readonly<Record<NonNullable<Curve['reason']>, string>> = {
  no_failures: 'nothing failed',
  no_successes: 'nothing succeeded',
  one_level: 'only one level was played',
  not_falling: 'success does not fall with level',
  outside_levels: 'the fit passes 50% outside the levels played',
};

/** Such as "3.2" or "above 8". */
function formatHalfLevel({ kind, level }: Curve): string {
  if (kind === 'unknown') return 'unknown';
  return kind === 'estimate' ? formatNumber(level, 1) : `${kind} ${formatNumber(level)}`;
}

/** Such as "2.1 to 4.6" or "above 4". Null if it is open at both ends. */
function formatBounds({ kind, interval: [low, high] }: Curve): string | null {
  const digits = kind === 'estimate' ? 1 : 0;
  const [from, to] = [formatNumber(low, digits), formatNumber(high, digits)];
  if (low === null) return high === null ? null : `below ${to}`;
  return high === null ? `above ${from}` : `${from} to ${to}`;
}

function reasonOf({ reason }: Curve): string | null {
  return reason && REASONS[reason];
}

/** Such as "3.2 (95%: 2.1 to 4.6)". */
export function describeHalfLevel(curve: Curve): string {
  const bounds = formatBounds(curve);
  const notes = [
    reasonOf(curve),
    bounds ? `95%: ${bounds}` : curve.kind !== 'unknown' && 'too few tasks to be sure',
  ];
  return `${formatHalfLevel(curve)} (${notes.filter(Boolean).join('; ')})`;
}
