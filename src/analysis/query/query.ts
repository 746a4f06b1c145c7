/** The one query language of the filter box, `--where` and Python. liqe parses it. */
import { closest } from 'fastest-levenshtein';
import { parse, SyntaxError as ParseError, type LiqeQuery, type TagToken } from 'liqe';
import { InputError } from '../../base/errors';
import { ANY_TEXT, FIELDS, type Field, type QueriedEpisode } from './fields';

export type Matcher = (episode: QueriedEpisode) => boolean;

/** In characters. */
const LONGEST_QUERY = 4000;

/** Without any of these a query is only words, which may then hold any punctuation. */
const SYNTAX = /[:<>=()"]|(^|\s)(AND|OR|NOT)(\s|$)/;

const COMPARISONS: Readonly<Record<string, (value: number, wanted: number) => boolean>> = {
  ':': (value, wanted) => value === wanted,
  ':=': (value, wanted) => value === wanted,
  ':>': (value, wanted) => value > wanted,
  ':>=': (value, wanted) => value >= wanted,
  ':<': (value, wanted) => value < wanted,
  ':<=': (value, wanted) => value <= wanted,
};

function refuse(offset: number, message: string): never {
  throw new InputError(`At position ${offset + 1}: ${message}`, 'where');
}

function valuesOf(field: Field, episode: QueriedEpisode): (string | number | boolean)[] {
  return [field.of(episode)].flat().filter((value) => value !== null && value !== undefined);
}

function some(field: Field, test: (value: string | number | boolean) => boolean): Matcher {
  return (episode) => valuesOf(field, episode).some(test);
}

/** `*` stands for any characters and `?` for one. It backtracks only to the last `*`, so no pattern is slow. */
function fits(pattern: string, text: string): boolean {
  let [at, place, star, mark] = [0, 0, -1, 0];
  while (place < text.length) {
    if (pattern[at] === '*') [star, mark] = [at++, place];
    else if (pattern[at] === '?' || pattern[at] === text[place]) [at, place] = [at + 1, place + 1];
    else if (star < 0) return false;
    else [at, place] = [star + 1, ++mark];
  }
  return /^\**$/.test(pattern.slice(at));
}

function hasWord(field: Field, word: string): Matcher {
  return some(field, (value) => String(value).toLowerCase().includes(word.toLowerCase()));
}

function fieldOf({ field }: TagToken): Field {
  if (field.type !== 'Field') return ANY_TEXT;
  const names = Object.keys(FIELDS);
  const known = FIELDS[names.find((name) => name.toLowerCase() === field.name.toLowerCase()) ?? ''];
  return (
    known ??
    refuse(
      field.location.start,
      `There is no field "${field.name}". Did you mean "${closest(field.name, names)}"?`,
    )
  );
}

function nameMatcher(field: Field, written: string, offset: number): Matcher {
  const pattern = written.toLowerCase();
  if (field.kind === 'text')
    return /[*?]/.test(pattern)
      ? nameMatcher({ ...field, kind: 'name' }, `*${pattern}*`, offset)
      : hasWord(field, pattern);
  if (field.values?.every((value) => !fits(pattern, value)))
    refuse(offset, `It is never "${written}". Did you mean "${closest(pattern, field.values)}"?`);
  return some(field, (value) => fits(pattern, String(value).toLowerCase()));
}

function tagMatcher(tag: TagToken, query: string): Matcher {
  const { expression } = tag;
  const field = fieldOf(tag);
  const { start } = expression.location;
  const operator = field === ANY_TEXT ? ':' : tag.operator.operator;
  if (expression.type === 'EmptyExpression')
    refuse(start, 'A value must follow the colon, without a space.');
  if (expression.type === 'RegexExpression')
    refuse(start, 'Regular expressions are not read. Use * and ?.');
  const isOrdered = expression.type === 'RangeExpression' || /[<>]/.test(operator);
  if (isOrdered && field.kind !== 'number')
    refuse(start, 'Only a number can be compared or given a range.');
  if (expression.type === 'RangeExpression') {
    const { min, max, minInclusive, maxInclusive } = expression.range;
    const isWithin = (value: number): boolean =>
      (minInclusive ? value >= min : value > min) && (maxInclusive ? value <= max : value < max);
    return some(field, (value) => isWithin(Number(value)));
  }

  const { value } = expression;
  if (field === ANY_TEXT && !expression.quoted && /^(and|or|not)$/.test(String(value)))
    refuse(start, `Write ${String(value).toUpperCase()} in capitals, or put it in quotes.`);
  if (value === null && field !== ANY_TEXT)
    return (episode) => valuesOf(field, episode).length === 0;
  if (value === '*') return some(field, () => true);
  if (field.kind === 'boolean')
    return /^(true|false)$/i.test(String(value))
      ? nameMatcher(field, String(value), start)
      : refuse(start, 'Expected true or false.');
  if (field.kind === 'number') {
    if (typeof value !== 'number') refuse(start, 'Expected a number.');
    return some(field, (own) => COMPARISONS[operator]?.(Number(own), value) ?? false);
  }
  // An id of digits is parsed as a number, which loses its leading zeros.
  return nameMatcher(
    field,
    typeof value === 'string' ? value : (query.slice(start).split(/[ )]/)[0] ?? ''),
    start,
  );
}

/** liqe reads AND and OR from left to right. Here AND binds more tightly, as it does everywhere else. */
function alternativesOf(node: LiqeQuery): LiqeQuery[][] {
  if (node.type !== 'LogicalExpression') return [[node]];
  const [left, right] = [alternativesOf(node.left), alternativesOf(node.right)];
  if (node.operator.operator === 'OR') return [...left, ...right];
  return [...left.slice(0, -1), [...(left.at(-1) ?? []), ...(right[0] ?? [])], ...right.slice(1)];
}

function matcherFor(node: LiqeQuery, query: string): Matcher {
  switch (node.type) {
    case 'EmptyExpression':
      return () => true;
    case 'Tag':
      return tagMatcher(node, query);
    case 'ParenthesizedExpression':
      return matcherFor(node.expression, query);
    case 'UnaryOperator': {
      const operand = matcherFor(node.operand, query);
      return (episode) => !operand(episode);
    }
    case 'LogicalExpression': {
      const alternatives = alternativesOf(node).map((terms) =>
        terms.map((term) => matcherFor(term, query)),
      );
      return (episode) => alternatives.some((terms) => terms.every((term) => term(episode)));
    }
  }
}

function parsed(query: string): LiqeQuery {
  try {
    return parse(query);
  } catch (error) {
    if (!(error instanceof ParseError))
      refuse(
        query.length,
        'The query ends too soon. Close every quote and bracket, and follow AND, OR and NOT with a term.',
      );
    const hint = query.startsWith(':(', error.offset - 1)
      ? 'Give each value its field, as in (class:cup OR class:glass).'
      : 'A term is written as tier:basic, steps:>30 or steps:[10 TO 20].';
    return refuse(error.offset, `"${query.charAt(error.offset)}" was not expected. ${hint}`);
  }
}

/** Throws an `InputError` that gives the fault's position. An empty query matches everything. */
export function matcherOf(query: string): Matcher {
  if (query.length > LONGEST_QUERY)
    refuse(LONGEST_QUERY, 'A query may have 4,000 characters, and no more.');
  // A word processor or a chat curls the quotes of a query that is pasted through it.
  const straight = query.replace(/[“”]/g, '"').replace(/\s/g, ' ');
  if (SYNTAX.test(straight)) return matcherFor(parsed(straight), straight);
  const words = straight.split(' ').map((word) => nameMatcher(ANY_TEXT, word, 0));
  return (episode) => words.every((word) => word(episode));
}
