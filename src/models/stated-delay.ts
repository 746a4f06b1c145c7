/** How long a server says to wait, wherever it says so. */

const UNIT_SECONDS: Readonly<Record<string, number>> = {
  ms: 0.001,
  s: 1,
  m: 60,
  h: 3600,
  d: 86_400,
};

const AMOUNT = String.raw`(\d{1,9}(?:\.\d{1,12})?) ?(ms|milliseconds?|s|sec(?:ond)?s?|m|min(?:ute)?s?|h|hours?|d|days?)(?![a-z])`;

const LEAD = String.raw`(?:(?:try again|retry|resets?) (?:in|after)|wait(?: for)?|retry_?delay\W{1,6})`;

/** "Please try again in 6m0.5s", "retry after 20 seconds", and Google's `"retryDelay":"34s"`. */
const IN_WORDS = new RegExp(
  String.raw`${LEAD} ?(?:about |~)?((?:${AMOUNT},? ?(?:and )?){1,4})`,
  'i',
);

const AS_FIELD = /retry[-_]?after(?:_seconds)?\W{1,6}(\d{1,9}(?:\.\d{1,12})?)(?![\w.]| [a-z])/i;

const AS_MS_FIELD = /retry[-_]?after[-_]?ms\W{1,6}(\d{1,9})/i;

/** OpenRouter passes this header on in the body. */
const RESET_FIELD = /x-ratelimit-reset\W{1,6}(\d{1,13})/i;

/** A header that says how much of a limit is left. Another of like name says when that resets. */
const REMAINING = /ratelimit.*-remaining/;

function secondsIn(duration: string): number {
  const amounts = [...duration.toLowerCase().matchAll(new RegExp(AMOUNT, 'g'))];
  return amounts.reduce(
    (total, [, amount, unit = '']) =>
      total + Number(amount) * (UNIT_SECONDS[/^(ms|mil)/.test(unit) ? 'ms' : unit.charAt(0)] ?? 0),
    amounts.length > 0 ? 0 : NaN,
  );
}

/** A number of seconds, a duration, a date, or a time since 1970 in seconds or milliseconds. NaN for anything else. */
function secondsUntil(stated: string | null | undefined): number {
  if (!stated) return NaN;
  const number = Number(stated);
  if (number < 1e9) return number;
  if (/^[\d.hms]+$/.test(stated) && Number.isNaN(number)) return secondsIn(stated);
  const time = Number.isNaN(number) ? Date.parse(stated) : number * (number < 1e12 ? 1000 : 1);
  return Math.max(0, (time - Date.now()) / 1000);
}

function longest(delays: readonly number[]): number | undefined {
  const stated = delays.filter((delay) => delay >= 0);
  return stated.length > 0 ? Math.max(...stated) : undefined;
}

/** In seconds. The time at which a limit resets counts only if no delay is stated outright. */
export function statedDelay(complaint: string, headers = new Headers()): number | undefined {
  const resetOf = (remaining: string): number =>
    headers.get(remaining) === '0'
      ? secondsUntil(headers.get(remaining.replace('remaining', 'reset')))
      : NaN;
  return (
    longest([
      secondsUntil(headers.get('retry-after')),
      Number(headers.get('retry-after-ms') ?? NaN) / 1000,
      secondsIn(IN_WORDS.exec(complaint)?.[1] ?? ''),
      Number(AS_FIELD.exec(complaint)?.[1]),
      Number(AS_MS_FIELD.exec(complaint)?.[1]) / 1000,
    ]) ??
    longest([
      ...[...headers.keys()].filter((name) => REMAINING.test(name)).map(resetOf),
      secondsUntil(RESET_FIELD.exec(complaint)?.[1]),
    ])
  );
}
