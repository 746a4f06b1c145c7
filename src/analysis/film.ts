/** The choices behind a film or a filmstrip, which the window and the command line make alike. */
import { clipped, InputError } from '../base/errors';

/** `png` is a filmstrip. */
export const FILM_FORMATS = ['mp4', 'gif', 'png'] as const;
export type FilmFormat = (typeof FILM_FORMATS)[number];

/** Without the start. A file is made in memory, and a GIF takes far more of it for each step. */
const LIMITS: Readonly<Record<FilmFormat, { readonly name: string; readonly steps: number }>> = {
  mp4: { name: 'An MP4', steps: 300 },
  gif: { name: 'A GIF', steps: 60 },
  png: { name: 'A filmstrip', steps: 20 },
};

const STILLS = 4;

function span(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
}

/** Spread evenly. Each blocker's step takes the place of the nearest that is not a blocker's too. */
function usualStills(last: number, blockers: readonly number[]): number[] {
  const even = span(0, STILLS - 1).map((part) =>
    Math.min(last, 1 + Math.round(((last - 1) * part) / (STILLS - 1))),
  );
  const others = blockers.reduce(
    (left, blocker) =>
      left.toSorted((a, b) => Math.abs(a - blocker) - Math.abs(b - blocker)).slice(1),
    even,
  );
  return [...new Set([...others, ...blockers])].sort((a, b) => a - b);
}

/** The choice that holds unless the user makes one, as the user would write it. */
export function usualSteps(format: FilmFormat, last: number, blockers: readonly number[]): string {
  if (last === 0) return '0';
  return format === 'png' ? usualStills(last, blockers).join(', ') : `0-${last}`;
}

/** Reads steps and ranges, such as `0, 5-12`, into rising order. Step 0 is the start. */
export function readSteps(text: string, format: FilmFormat, last: number): number[] {
  const words = text.replace(/\s*[-–]\s*/g, '-').match(/[^\s,]+/g) ?? [''];
  const steps = new Set<number>();
  for (const word of words) {
    const [, first, second = first] = /^(\d+)(?:-(\d+))?$/.exec(word) ?? [];
    const [from, to] = [Number(first), Number(second)];
    if (!(from <= to && to <= last))
      throw new InputError(
        `Give steps or ranges from 0 to ${last}, with commas between them${word && `, not "${clipped(word, 40)}"`}.`,
        'steps',
      );
    for (const step of span(from, to)) steps.add(step);
  }
  const { name, steps: most } = LIMITS[format];
  const count = steps.size - Number(steps.has(0));
  if (count > most)
    throw new InputError(
      `${name} holds up to ${most} steps, and these are ${count}. Choose fewer, such as ${last - most + 1}-${last}.`,
      'steps',
    );
  return [...steps].sort((a, b) => a - b);
}

/** A filmstrip shows what the agent saw, and a film what it did. */
export function usualCamera(format: FilmFormat): 'eye' | 'follow' {
  return format === 'png' ? 'eye' : 'follow';
}

/** What tells one of a pair from the other, even where one model played both. */
export function sideTitle({
  runName,
  player,
  repeat,
  fork,
}: {
  readonly runName: string;
  readonly player: string;
  readonly repeat: number;
  readonly fork: { readonly title: string } | null;
}): string {
  const name = fork ? `Fork: ${fork.title}` : `${runName}${repeat > 0 ? ` #${repeat + 1}` : ''}`;
  return name.includes(player) ? name : `${name} · ${player}`;
}
