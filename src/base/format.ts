/** Numbers as the terminal and the window both show them. What is unknown is a dash, never zero. */

type Interval = readonly [number, number];

const UNKNOWN = '–';

/** By their digits. Making a format takes many times as long as using it. */
const formats: Intl.NumberFormat[] = [];

export function formatNumber(value: number | null, digits = 0): string {
  formats[digits] ??= new Intl.NumberFormat('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return value == null ? UNKNOWN : formats[digits].format(value);
}

export function formatRate(rate: number | null): string {
  return rate === null ? UNKNOWN : `${formatNumber(rate * 100, 1)}%`;
}

export function formatInterval(interval: Interval | null): string {
  return interval ? `${formatNumber(interval[0] * 100, 1)}–${formatRate(interval[1])}` : UNKNOWN;
}

export function formatPoints(difference: number | null): string {
  return difference === null
    ? UNKNOWN
    : `${difference < 0 ? '−' : '+'}${formatNumber(Math.abs(difference) * 100, 1)}`;
}

/** In US dollars, with enough digits for a small sum to show. */
export function formatCost(dollars: number | null): string {
  return dollars === null
    ? UNKNOWN
    : `$${formatNumber(dollars, dollars > 0 && dollars < 0.1 ? 4 : 2)}`;
}

export function formatPValue(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${formatNumber(p, 3)}`;
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatRange(range: Interval): string {
  return range
    .map((end) => end.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 }))
    .join(' to ');
}

export function formatCostRange(range: Interval | null): string {
  return range?.map(formatCost).join(' to ') ?? UNKNOWN;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${formatNumber(seconds)} s`;
  return seconds < 5400
    ? `${formatNumber(seconds / 60)} min`
    : `${formatNumber(seconds / 3600, 1)} h`;
}

/** An override or embedding of direction in a name would reverse the figures that follow it. Right-to-left letters need neither. */
export function withoutBidiControls(text: string): string {
  return text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');
}
