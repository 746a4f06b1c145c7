import { describeBelief, type Belief } from '../../analysis/diagnosis/beliefs';
import type { StepProgress, StepWorth } from '../../analysis/diagnosis/step-progress';
import { bars, type Lane, type Mark } from './lane-marks';

const MUTED = 'color-mix(in srgb, var(--text-muted) 40%, transparent)';

const WORTH_COLOURS: Readonly<Record<StepWorth, string>> = {
  progress: 'var(--good)',
  recovery: 'color-mix(in srgb, var(--good) 45%, transparent)',
  waste: MUTED,
  regress: 'var(--bad)',
  uncounted: 'color-mix(in srgb, var(--text-muted) 18%, transparent)',
};

/** A bar's height is the steps to go after that step. Steps from which the solver could no longer finish are hatched. */
export function progressLane(
  progress: StepProgress | null | undefined,
  title = 'Steps to go',
): Lane {
  if (!progress) return { title, marks: [], isTall: true };
  const { stepsToGo, worth, lastProgress, noReturn } = progress;
  const most = Math.max(1, ...stepsToGo.map((count) => count ?? 0));
  const heights = stepsToGo.map((count, index) => {
    const own = worth[index - 1];
    return {
      index,
      value: count ?? most,
      title: [count === null ? 'No way to the goal' : `${count} to go`, own]
        .filter(Boolean)
        .join(', '),
      colour: own ? WORTH_COLOURS[own] : MUTED,
    };
  });
  const marks: (Mark | false)[] = [
    noReturn !== null && {
      value: 'Too late for the solver to finish',
      from: noReturn,
      to: stepsToGo.length - 1,
      className: 'too-late',
    },
    ...bars(heights),
    lastProgress !== null && {
      value: 'The last progress',
      from: lastProgress,
      to: lastProgress,
      className: 'last-progress',
    },
  ];
  return { title, marks: marks.filter((mark) => mark !== false), isTall: true };
}

/** A false claim is marked more strongly than an oversight. */
export function beliefLane(beliefs: readonly Belief[] = []): Lane {
  const marks = beliefs.flatMap((belief): Mark[] => {
    const value = describeBelief(belief).join('\n');
    const strength = belief.contradictions.length > 0 ? 55 : 22;
    const style = { background: `color-mix(in srgb, var(--warning) ${strength}%, transparent)` };
    return value ? [{ value, from: belief.step, to: belief.step, style }] : [];
  });
  return { title: 'False beliefs', marks };
}
