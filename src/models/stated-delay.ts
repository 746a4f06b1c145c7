/** How long a server says to wait, wherever it says so. */

const UNIT_SECONDS: Readonly<Record<string, number>> = { ms: 0.001, s: 1, m: 60, h: 3600 };

const AMOUNT = String.raw`(\d{1,9}(?:\.\d{1,12})?) ?(ms|milliseconds?|s|sec(?:ond)?s?|m|min(?:ute)?s?|h|hours?)(?![a-z])`;

/** "Please try again in 6m0.5s", "retry after 20 seconds", and Google's `"retryDelay":"34s"`. */
const IN_WORDS = new RegExp(
  String.raw`(?:(?:try again|retry) (?:in|after)|wait(?: for)?|retry_?delay\W{1,6}) ?((?:${AMOUNT} ?){1,3})`,
  'i',
);

const AS_FIELD = /retry[-_]?after(?:_seconds)?\W{1,6}(\d{1,9}(?:\.\d{1,12})?)(?![\w.]| [a-z])/i;

/** OpenRouter passes this header on in the body. */
const RESET_FIELD = /x-ratelimit-reset\W{1,6}(\d{1,13})/i;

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
  const resetOf = (limit: string): number =>
    headers.get(`x-ratelimit-remaining${limit}`) === '0'
      ? secondsUntil(headers.get(`x-ratelimit-reset${limit}`))
      : NaN;
  return (
    longest([
      secondsUntil(headers.get('retry-after')),
      Number(headers.get('retry-after-ms') ?? NaN) / 1000,
      secondsIn(IN_WORDS.exec(complaint)?.[1] ?? ''),
      Number(AS_FIELD.exec(complaint)?.[1]),
    ]) ??
    longest([
      ...['', '-requests', '-tokens'].map(resetOf),
      secondsUntil(RESET_FIELD.exec(complaint)?.[1]),
    ])
  );
}
