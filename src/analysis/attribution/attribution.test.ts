import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fisherExact } from '../statistics';
import { ARMS, tallyCauses, type Arm, type Rerun, type RerunPlan, type RerunResult } from './arms';
import { scheduleOf, stepsAhead } from './schedule';
import { armResults, verdictOf } from './verdict';
import { formatGain } from './words';

const PLAN: RerunPlan = {
  steps: 12,
  known: null,
  skipped: {},
  together: ['perception', 'intent', 'memory', 'room'],
  isExact: false,
  repeats: 5,
  findsStep: true,
};

const resultsOf = (rescues: Partial<Record<Arm, number>>, repeats = 5): RerunResult[] =>
  ARMS.flatMap((arm) =>
    Array.from({ length: repeats }, (_, index) => ({
      arm,
      step: 1,
      draw: index + 1,
      rescued: index < (rescues[arm] ?? 0),
    })),
  );

function playOut(plan: RerunPlan, rescues: (rerun: Rerun) => boolean, width: number) {
  const results: RerunResult[] = [];
  for (;;) {
    const { step, next } = scheduleOf(plan, results, width);
    if (next.length === 0) return { step, results };
    results.push(...next.map((rerun) => ({ ...rerun, rescued: rescues(rerun) })));
  }
}

describe('a verdict', () => {
  it.each<[string, Partial<Record<Arm, number>>]>([
    ['memory', { memory: 5, all: 5 }],
    ['perception', { perception: 4, placebo: 1, all: 5 }],
    ['room', { room: 5, all: 5 }],
    ['intent', { intent: 5, room: 5, all: 5 }],
    ['several', { all: 5 }],
    ['several', { intent: 5, memory: 5, all: 5 }],
    ['planning', {}],
    ['chance', { placebo: 3, memory: 5, intent: 3, room: 4, perception: 3, all: 4 }],
    ['undetermined', { memory: 1, all: 1 }],
    ['undetermined', { memory: 3, room: 2, intent: 1, all: 1 }],
  ])('is %s for the rescues %o', (cause, rescues) => {
    expect(verdictOf(PLAN, resultsOf(rescues))?.cause).toBe(cause);
  });

  it('rests on no single rerun of a model, lucky or not', () => {
    const once = { ...PLAN, repeats: 1 };
    expect(verdictOf(once, resultsOf({ memory: 1, all: 1 }, 1))?.cause).toBe('undetermined');
    expect(verdictOf(once, resultsOf({}, 1))?.cause).toBe('undetermined');
  });

  it('waits for a rerun that ended in an error', () => {
    const results = resultsOf({ memory: 5 }).map((each, index) =>
      index === 3 ? { ...each, rescued: null } : each,
    );
    expect(verdictOf(PLAN, results)).toBeNull();
    expect(scheduleOf(PLAN, results)).toEqual({ step: null, next: [] });
  });

  it("gives each gain with Newcombe's interval", () => {
    const gains = armResults(PLAN, resultsOf({ memory: 4 })).map(formatGain);
    expect(gains).toEqual([
      '',
      '+0 (−43 to +43)',
      '+0 (−43 to +43)',
      '+80 (+19 to +96)',
      '+0 (−43 to +43)',
      '+0 (−43 to +43)',
    ]);
  });

  it("uses Fisher's test as the tea tasting has it", () => {
    expect(fisherExact([4, 4], [0, 4])).toBeCloseTo(1 / 70, 12);
    expect(fisherExact([3, 4], [1, 4])).toBeCloseTo(17 / 70, 12);
  });

  it('is summed up with the commonest cause first', () => {
    expect(tallyCauses([null, null, null, 'intent', 'memory', 'memory'])).toBe(
      'of 6 failures: 2 memory, 1 intent, 3 not attributed',
    );
  });
});

describe('the decisive step', () => {
  it('is the latest that rescues, whatever the others do, and within the estimate', async () => {
    await fc.assert(
      fc.property(
        fc.uniqueArray(fc.integer({ min: 2, max: 12 })),
        fc.integer({ min: 1, max: 8 }),
        (steps, width) => {
          const rescues = ({ arm, step }: Rerun) =>
            ['memory', 'all'].includes(arm) && (step === 1 || steps.includes(step));
          const { step, results } = playOut(PLAN, rescues, width);
          expect(step).toBe(Math.max(1, ...steps));
          const played = results.reduce((total, each) => total + 12 - each.step + 1, 0);
          expect(played).toBeLessThanOrEqual(
            stepsAhead(PLAN, [], { planSteps: 3, maxSteps: 12 })[1],
          );
          expect(stepsAhead(PLAN, results, { planSteps: 3, maxSteps: 12 })).toEqual([0, 0]);
        },
      ),
      { seed: 1 },
    );
  });

  it('is not a step that rescued once by luck', () => {
    const rescues = ({ arm, step, draw }: Rerun) =>
      ['memory', 'all'].includes(arm) && (step <= 4 || (step === 9 && draw === 1));
    expect(playOut(PLAN, rescues, 1).step).toBe(4);
  });
});

it.each([true, false])(
  'names no cause where no repair applies, for an agent that is exact: %s',
  (isExact) => {
    const untried = ARMS.filter((arm) => isExact || arm !== 'placebo');
    const skipped = Object.fromEntries(untried.map((arm) => [arm, 'It would change nothing.']));
    expect(verdictOf({ ...PLAN, isExact, skipped }, resultsOf({}))?.cause).toBe('undetermined');
  },
);
