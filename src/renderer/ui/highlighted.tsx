import type { ReactNode } from 'react';
import { wordsOf } from '../../base/words';

/** The words kept ahead of the first match, with the spaces between them. */
const LEAD = 10;

interface Props {
  readonly text: string;
  /** From `wordsOf`. */
  readonly words: readonly string[];
  /** Begins shortly before the first match, for a line that will be clipped. */
  readonly fromFirst?: boolean;
}

export function Highlighted({ text, words, fromFirst }: Props): ReactNode {
  if (words.length === 0) return text;
  const pieces = text.split(/([\p{L}\p{N}\p{M}]+)/u);
  const isMatch = (piece: string): boolean =>
    words.some((word) => wordsOf(piece)[0]?.startsWith(word));
  const skipped = fromFirst ? Math.max(0, pieces.findIndex(isMatch) - LEAD) : 0;
  return [
    skipped > 1 && '… ',
    ...pieces
      .slice(skipped)
      .map((piece, index) => (isMatch(piece) ? <mark key={index}>{piece}</mark> : piece)),
  ];
}
