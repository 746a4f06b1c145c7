/** Which arms would change anything for one failure. */
import type { plannerInputs } from '../../agents/player';
import { REPAIRS, type Arm, type Design } from '../../analysis/attribution/arms';
import { isLostToFormat } from '../../analysis/diagnosis/detectors/other-faults';
import type { Trace } from '../../analysis/diagnosis/trace';
import { rightRoom } from '../../sim/solver/right-room';

export interface Terms extends Pick<Design, 'isExact' | 'repeats' | 'findsStep'> {
  readonly inputs: NonNullable<ReturnType<typeof plannerInputs>>;
  /** Memory's answers that the preset keeps from Planning. */
  readonly withheld: readonly string[];
}

function skippedArms(trace: Trace, { inputs, withheld, isExact }: Terms): Design['skipped'] {
  const { simulation, steps } = trace;
  const { explicit, instruction } = simulation.task;
  const isRoomRight = (): boolean =>
    !withheld.includes('targetRoom') &&
    steps.every(
      ({ before, targetRoom }) => rightRoom(simulation, before, targetRoom) === targetRoom,
    );
  const reasons: [Arm, string | false][] = [
    ['placebo', isExact && 'The agent has no prompts, and no chance.'],
    [
      'perception',
      steps.every(({ missed }) => missed.length === 0) && 'Its perception missed nothing.',
    ],
    ['intent', (explicit ?? instruction) === instruction && 'The task has no plainer wording.'],
    ['memory', !inputs.summary && 'Its planner reads no summary.'],
    [
      'room',
      inputs.targetRoom
        ? isRoomRight() && 'Its target room was always right.'
        : 'Its planner reads no target room.',
    ],
  ];
  const skipped = Object.fromEntries(
    reasons.flatMap(([arm, reason]) => (reason ? [[arm, reason] as const] : [])),
  );
  const { length } = REPAIRS.filter((repair) => !skipped[repair]);
  return length > 1
    ? skipped
    : { ...skipped, all: length === 1 ? 'Only one repair applies.' : 'No repair applies.' };
}

export function designOf(trace: Trace, terms: Terms): Design {
  const { task, limits } = trace.simulation;
  const isTooShort = (task.requiredActions?.length ?? 0) > limits.maxSteps;
  const known = isTooShort ? 'budget' : isLostToFormat(trace) ? 'format' : null;
  const { isExact, findsStep } = terms;
  return {
    steps: trace.steps.length,
    known,
    skipped: known ? {} : skippedArms(trace, terms),
    isExact,
    repeats: isExact ? 1 : terms.repeats,
    findsStep,
  };
}
