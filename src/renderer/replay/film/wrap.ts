/** Users' and models' text, of any length and in any script, as lines that fit. */
import { withoutBidiControls } from '../../../base/format';

export interface Room {
  readonly fits: (line: string) => boolean;
  readonly lines: number;
  /** Cuts the middle of a long text, and not its end, where a thought comes to its point. */
  readonly keepsEnd?: boolean | undefined;
}

/** More than any line holds, so that pages of reasoning are not measured. */
const LETTERS_A_LINE = 400;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

function lettersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function linesOf(text: string, fits: Room['fits']): string[] {
  const lines: string[] = [];
  const add = (piece: string, gap: string): void => {
    const last = lines.at(-1);
    if (last !== undefined && fits(last + gap + piece))
      lines[lines.length - 1] = last + gap + piece;
    else lines.push(piece);
  };
  for (const word of text.toWellFormed().match(/\S+/g) ?? []) {
    if (fits(word)) add(word, ' ');
    else lettersOf(word).forEach((letter, place) => add(letter, place === 0 ? ' ' : ''));
  }
  return lines;
}

function trailingOff(line: string, fits: Room['fits']): string {
  const letters = lettersOf(line);
  while (letters.length > 0 && !fits(`${letters.join('')}…`)) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

export function wrap(text: string, { fits, lines: most, keepsEnd }: Room): string[] {
  if (most < 1) return [];
  const plain = withoutBidiControls(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const longest = most * LETTERS_A_LINE;
  const lines = linesOf(plain.slice(0, longest), fits);
  if (lines.length <= most && plain.length <= longest) return lines;

  const ending = keepsEnd ? Math.floor(most / 2) : 0;
  const head = lines.slice(0, most - ending);
  const tail = ending > 0 ? linesOf(plain.slice(-longest), fits).slice(-ending) : [];
  return [...head.slice(0, -1), trailingOff(head.at(-1) ?? '', fits), ...tail];
}
