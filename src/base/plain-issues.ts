/** Importing this gives zod's commonest complaints in plain words. A schema's own message wins. */
import { z } from 'zod';
import { formatNumber, plural } from './format';

const COUNTED: Readonly<Record<string, string>> = {
  string: 'character',
  array: 'item',
  set: 'item',
};

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

function amount(origin: string, limit: number | bigint): string {
  const noun = COUNTED[origin];
  if (noun) return plural(Number(limit), noun);
  return Number.isInteger(limit) ? formatNumber(Number(limit)) : String(limit);
}

z.config({
  customError(issue) {
    if (issue.code === 'too_small' || issue.code === 'too_big') {
      const [limit, within, beyond] =
        issue.code === 'too_small'
          ? [issue.minimum, 'at least', 'more than']
          : [issue.maximum, 'at most', 'less than'];
      if (issue.code === 'too_small' && limit === 1 && issue.origin in COUNTED)
        return 'It must not be empty';
      const bound = issue.exact ? 'exactly' : issue.inclusive === false ? beyond : within;
      return `Expected ${bound} ${amount(issue.origin, limit)}`;
    }
    if (issue.code !== 'invalid_type') return undefined;
    const expected = `Expected ${KINDS[issue.expected] ?? issue.expected}`;
    return issue.input === undefined ? `It is missing. ${expected}` : expected;
  },
});
