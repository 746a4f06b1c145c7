/** Finds what a person typed in a text, whatever the case and accents. */
import { wordsOf } from './words';

/** A letter of a script in which words are not set apart by spaces. Each is a token by itself. */
const UNSPACED = String.raw`[\p{L}&&[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Thai}\p{scx=Lao}\p{scx=Khmer}\p{scx=Myanmar}]]`;
const TOKEN = new RegExp(
  String.raw`(${UNSPACED}[\p{M}\uFF9E\uFF9F]*)|[[\p{L}\p{N}\p{M}]--${UNSPACED}]+`,
  'gv',
);
const PLAIN = /^[a-z\d]+$/i;
const JOINS = ['', ' ', '_', '-'];

interface Token {
  readonly word: string;
  /** What stands between it and the token before. */
  readonly gap: string;
  readonly start: number;
  readonly end: number;
}

/** What was typed between two spaces. Its tokens must stand in a row, so `book_1` is no book at step 1. */
interface Term {
  readonly tokens: readonly Token[];
  readonly isPrefix: boolean;
}

export type Query = readonly Term[];

export type Span = readonly [start: number, end: number];

function folded(token: string, isUnspaced: boolean): string {
  if (PLAIN.test(token)) return token.toLowerCase();
  // The marks of these scripts make other letters: ベッド is a bed, and ペット a pet.
  return isUnspaced ? token.normalize('NFKC') : wordsOf(token).join('');
}

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: token, 1: unspaced, index: start } of text.matchAll(TOKEN)) {
    const word = folded(token, unspaced !== undefined);
    const gap = text.slice(tokens.at(-1)?.end ?? 0, start);
    if (word) tokens.push({ word, gap, start, end: start + token.length });
  }
  return tokens;
}

/** `prefix` finds each term at the beginning of a word. `whole` finds whole words and their plurals, unless a term ends in `*`. */
export function queryOf(text: string, match: 'prefix' | 'whole'): Query {
  return text
    .split(/\s+/)
    .map((term) => ({ tokens: tokensOf(term), isPrefix: match === 'prefix' || term.endsWith('*') }))
    .filter(({ tokens }) => tokens.length > 0);
}

function isPluralOf(plural: string, word: string): boolean {
  return (
    plural === `${word}s` ||
    plural === word.replace(/(?<=[sxzo]|[cs]h)$/, 'es') ||
    plural === word.replace(/y$/, 'ies') ||
    plural === word.replace(/fe?$/, 'ves')
  );
}

function spansOf(text: readonly Token[], { tokens, isPrefix }: Term): Span[] {
  const fits = (found: Token | undefined, { word, gap }: Token, place: number): boolean => {
    if (!found || (place > 0 && found.gap !== gap && !JOINS.includes(found.gap))) return false;
    if (found.word === word || place < tokens.length - 1) return found.word === word;
    return isPrefix
      ? found.word.startsWith(word)
      : isPluralOf(found.word, word) || isPluralOf(word, found.word);
  };
  return text.flatMap(({ start }, first): Span[] =>
    tokens.every((token, place) => fits(text[first + place], token, place))
      ? [[start, text[first + tokens.length - 1]?.end ?? start]]
      : [],
  );
}

/** Whether the text has every term. */
export function mentions(text: string, query: Query): boolean {
  const tokens = tokensOf(text);
  return query.every((term) => spansOf(tokens, term).length > 0);
}

/** Where the text has any of the terms, in order and without overlap. */
export function matchesIn(text: string, query: Query): Span[] {
  const tokens = tokensOf(text);
  const merged: [number, number][] = [];
  for (const [start, end] of query
    .flatMap((term) => spansOf(tokens, term))
    .sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** For an index. Each of a query's begins one of the text's, if the text mentions the query. */
export function indexWordsOf(text: string): string[] {
  return tokensOf(text).flatMap(({ word }) => (PLAIN.test(word) ? word : wordsOf(word)));
}
