import type { ReactNode } from 'react';
import { matchesIn, type Query } from '../../base/text-search';

/** About this many characters are kept ahead of the first match. */
const LEAD = 30;

interface Props {
  readonly text: string;
  readonly query: Query;
  /** Begins shortly before the first match, for a line that will be clipped. */
  readonly fromFirst?: boolean;
}

/** The end of a text, from the beginning of a word if it has any spaces. */
function endOf(text: string): string {
  return text.length > LEAD
    ? `… ${text
        .slice(-LEAD)
        .replace(/^\S*\s/, '')
        .toWellFormed()}`
    : text;
}

export function Highlighted({ text, query, fromFirst }: Props): ReactNode {
  if (query.length === 0) return text;
  const spans = matchesIn(text, query);
  return [
    ...spans.flatMap(([start, end], index) => {
      const before = text.slice(spans[index - 1]?.[1] ?? 0, start);
      return [
        fromFirst && index === 0 ? endOf(before) : before,
        <mark key={start}>{text.slice(start, end)}</mark>,
      ];
    }),
    text.slice(spans.at(-1)?.[1] ?? 0),
  ];
}
