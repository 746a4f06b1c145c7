/** Which arms would change anything for one failure. */
import type { AgentSpec, RepairEffects } from '../../agents/design';
import { isDeterministic, repairsReaching } from '../../agents/registry';
import type { Arm, RerunPlan } from '../../analysis/attribution/arms';
import { isLostToFormat } from '../../analysis/diagnosis/detectors/other-faults';
import type { Trace } from '../../analysis/diagnosis/trace';
import { mapValues } from '../../base/objects';
import { REPAIRS, type Repair } from '../../sim/repairs';
import { rightRoom } from '../../sim/solver/right-room';

type Reasons<Key extends Arm> = Readonly<Partial<Record<Key, string | false>>>;

const UNREACHED: Readonly<Record<Repair, string>> = {
  perception: 'Its perception is the oracle already.',
  intent: 'It does not read the instruction.',
  memory: 'Its planner reads no summary.',
  room: 'Its planner reads no target room.',
};

/** Why a repair could never reach this agent on this task. */
function inert({ simulation: { task } }: Trace, effects: RepairEffects): Reasons<Repair> {
  const reasons = mapValues(UNREACHED, (reason, repair) => !(repair in effects) && reason);
  const isPlain = (task.explicit ?? task.instruction) === task.instruction;
  return { ...reasons, ...(isPlain && { intent: 'The task has no plainer wording.' }) };
}

/** Why a repair would have changed no step of this failure. */
function needless({ simulation, steps }: Trace, effects: RepairEffects): Reasons<Repair> {
  const isRoomRight =
    effects.room === 'replaces' &&
    steps.every(
      ({ before, targetRoom }) => rightRoom(simulation, before, targetRoom) === targetRoom,
    );
  return {
    perception:
      steps.every(({ missed }) => missed.length === 0) && 'Its perception missed nothing.',
    room: isRoomRight && 'Its target room was always right.',
  };
}

export function rerunPlanOf(
  trace: Trace,
  spec: AgentSpec,
  asked: Pick<RerunPlan, 'repeats' | 'findsStep'>,
): RerunPlan {
  const { task, limits } = trace.simulation;
  const isTooShort = (task.requiredActions?.length ?? 0) > limits.maxSteps;
  const isExact = isDeterministic(spec);
  const effects = repairsReaching(spec) ?? {};
  const [never, notHere] = [inert(trace, effects), needless(trace, effects)];
  const together = REPAIRS.filter((repair) => !never[repair]);
  const isUntouched = together.every((repair) => notHere[repair]);
  const reasons: Reasons<Arm>[] = [
    notHere,
    never,
    {
      placebo: isExact && 'The agent has no prompts, and no chance.',
      all: isUntouched ? 'No repair applies.' : together.length === 1 && 'Only one repair applies.',
    },
  ];
  return {
    steps: trace.steps.length,
    known: isTooShort ? 'budget' : isLostToFormat(trace) ? 'format' : null,
    skipped: Object.fromEntries(
      reasons.flatMap((each) => Object.entries(each)).filter(([, reason]) => reason),
    ),
    together,
    isExact,
    repeats: isExact ? 1 : asked.repeats,
    findsStep: asked.findsStep,
  };
}
