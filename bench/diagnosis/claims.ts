/** Flagged claims against model-written, model-labelled summaries. */
import { contradictionsIn } from '../../src/analysis/diagnosis/contradictions';
import { wilsonInterval } from '../../src/analysis/statistics';
import { played } from '../../src/analysis/testing/played';
import type { ProvedTask } from '../../src/authoring/prove-task';
import { formatInterval, formatRate } from '../../src/base/format';
import summaries from './summaries.json';

export interface ClaimScore {
  readonly sentences: number;
  readonly false: number;
  readonly rightlyFlagged: number;
  readonly wronglyFlagged: readonly string[];
}

export function scoreClaims(tasks: readonly ProvedTask[]): ClaimScore {
  const marked = summaries.flatMap(({ task: id, steps, sentences }) => {
    const proved = tasks.find(({ task }) => task.id === id);
    if (!proved) throw new Error(`There is no task ${id}.`);
    const { simulation, task } = proved;
    const plan = task.requiredActions
      .slice(0, steps)
      .map(({ action, target = null }) => ({ action, target }));
    const states = [
      simulation.start,
      ...played(simulation, plan, { hasSight: false }).steps.map(({ after }) => after),
    ];
    return sentences.map(([text = '', label]) => ({
      text,
      isFalse: label === 'false',
      isFlagged: contradictionsIn(simulation.scene, states, text).length > 0,
    }));
  });
  const flagged = marked.filter(({ isFlagged }) => isFlagged);
  return {
    sentences: marked.length,
    false: marked.filter(({ isFalse }) => isFalse).length,
    rightlyFlagged: flagged.filter(({ isFalse }) => isFalse).length,
    wronglyFlagged: flagged.filter(({ isFalse }) => !isFalse).map(({ text }) => text),
  };
}

export function claimScoreText(score: ClaimScore): string {
  const { sentences, rightlyFlagged, wronglyFlagged } = score;
  const flagged = rightlyFlagged + wronglyFlagged.length;
  const precision = rightlyFlagged / flagged;
  const counts = `${sentences} sentences, ${score.false} of them false, ${flagged} flagged`;
  const interval = formatInterval(wilsonInterval(precision, flagged));
  return [
    `${counts}: precision ${formatRate(precision)} (${interval}), recall ${formatRate(rightlyFlagged / score.false)}`,
    ...wronglyFlagged.map((text) => `Wrongly flagged: ${text}`),
  ].join('\n');
}
