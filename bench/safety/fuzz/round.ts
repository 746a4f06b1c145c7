import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { loadPhysics } from '../../../src/sim/physics/rapier';
import { damages } from './damage';
import type { Target } from './target';

export interface FuzzFault {
  /** The error, and where it was thrown. */
  readonly cause: string;
  /** What was done to the first input that met it. */
  readonly changes: string;
  count: number;
}

export interface RoundSummary {
  accepted: number;
  refused: number;
  readonly faults: FuzzFault[];
  slowest: { readonly seconds: number; readonly changes: string };
}

export interface Round {
  readonly seed: number;
  readonly cases: number;
  /** Hears of each case as it is made, before the product sees it. */
  readonly onCase?: (changes: string) => void;
}

/** The JavaScript engine's error messages, which show that a catch-all has reported a crash as a refusal. */
const LEAK =
  /Cannot (read|convert|destructure)|is not (a function|iterable)|call stack|Invalid (array|string|time) |\[object Object\]|\n\s+at .+:\d+/;

/** In characters: a hundred faults, each with a path and a message that are clipped. */
const LONGEST_REFUSAL = 250_000;

function requireClear(refusal: string): void {
  if (refusal.trim() === '') throw new Error('The refusal gives no reason.');
  if (refusal.length > LONGEST_REFUSAL) throw new Error('The refusal is too long to read.');
  if (LEAK.test(refusal)) throw new Error(`The refusal hides a crash: ${refusal}`);
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return causeOf(error.cause);
  const frames = [...(error.stack ?? '').matchAll(/^\s+at (?:async )?(\S+) \(/gm)];
  const names = frames.slice(0, 4).map(([, name]) => name);
  return `${error.name}: ${error.message.replace(/\s+/g, ' ').slice(0, 200)} (${names.join(' < ')})`;
}

/** It goes on after a fault, so that one round shows every kind. The same seed gives the same damage. */
export async function playRound(
  target: Target,
  { seed, cases, onCase }: Round,
): Promise<RoundSummary> {
  await loadPhysics();
  const folder = mkdtempSync(join(tmpdir(), 'prism-fuzz-'));
  const cleanUps: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true })];
  const tally: RoundSummary = {
    accepted: 0,
    refused: 0,
    faults: [],
    slowest: { seconds: 0, changes: '' },
  };
  try {
    const attempt = await target({ folder, after: (cleanUp) => cleanUps.unshift(cleanUp) });
    const property = fc.property(fc.noBias(damages), async (damage) => {
      const notes: string[] = [];
      const began = process.cpuUsage();
      try {
        const refusal = await attempt(damage, (change) => {
          notes.push(change);
          onCase?.(notes.join('; '));
        });
        if (refusal !== null) requireClear(refusal);
        tally[refusal === null ? 'accepted' : 'refused']++;
      } catch (error) {
        const cause = causeOf(error);
        const known = tally.faults.find((fault) => fault.cause === cause);
        if (known) known.count++;
        else tally.faults.push({ cause, changes: notes.join('; '), count: 1 });
      }
      const { user, system } = process.cpuUsage(began);
      const seconds = (user + system) / 1e6;
      if (seconds > tally.slowest.seconds) tally.slowest = { seconds, changes: notes.join('; ') };
    });
    await fc.assert(property, { seed, numRuns: cases });
    return tally;
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
