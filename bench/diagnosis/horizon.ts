/** How well a horizon is found, on simulated agents whose true level of 50% success is known. */
import { curveOf, type Draw } from '../../src/analysis/horizon/curve';
import { agentWith, climb, playLevels, type Attempt } from '../../src/analysis/testing/dial';
import { formatRate } from '../../src/base/format';
import { randomStream } from '../../src/base/seeding';
import { table } from '../../src/cli/output';

const TRIALS = 200;
const NEAR = 1.5;

/** The true level, and the fall in log-odds for each doubling. */
const AGENTS = [
  [1.6, 4],
  [3, 1],
  [3, 2],
  [12, 2],
] as const;

const PLANS: Readonly<Record<string, (attempt: Attempt) => Draw[]>> = {
  'Levels 1 to 5, 3 each': (attempt) => playLevels(attempt, [1, 2, 3, 4, 5], 3),
  'Levels 1 to 5, 6 each': (attempt) => playLevels(attempt, [1, 2, 3, 4, 5], 6),
  'Levels 1 and 5, 20 each': (attempt) => playLevels(attempt, [1, 5], 20),
  'Adaptive, 10': (attempt) => climb(attempt, 10),
  'Adaptive, 15': (attempt) => climb(attempt, 15),
  'Adaptive, 30': (attempt) => climb(attempt, 30),
};

export function horizonScoreText(): string {
  const rows = Object.entries(PLANS).flatMap(([plan, play]) =>
    AGENTS.map(([half, slope]) => {
      const curves = Array.from({ length: TRIALS }, (_, trial) => {
        const random = randomStream(plan, half, slope, trial);
        return curveOf(play(agentWith(half, slope, random)), random);
      });
      const covered = curves.filter(
        ({ interval: [low, high] }) => (low ?? 0) <= half && half <= (high ?? Infinity),
      );
      const near = curves.filter(
        ({ kind, level }) =>
          kind === 'estimate' && level && Math.max(level / half, half / level) <= NEAR,
      );
      return { plan, half, slope, covered, near };
    }),
  );
  return table(rows, [
    { title: 'Tasks played', value: ({ plan }) => plan },
    { title: 'True level', value: ({ half }) => String(half) },
    { title: 'Slope', value: ({ slope }) => String(slope) },
    { title: 'Interval holds it', value: ({ covered }) => formatRate(covered.length / TRIALS) },
    { title: `Within ${NEAR}×`, value: ({ near }) => formatRate(near.length / TRIALS) },
  ]);
}
