/** Which arms would change anything for one failure. */
import { PRESET_RULES } from '../../agents/llm/presets';
import { plannerInputs, type AgentChoice } from '../../agents/player';
import type { Arm, RerunPlan } from '../../analysis/attribution/arms';
import { isLostToFormat } from '../../analysis/diagnosis/detectors/other-faults';
import type { Trace } from '../../analysis/diagnosis/trace';
import { REPAIRS, type Repair } from '../../sim/repairs';
import { rightRoom } from '../../sim/solver/right-room';

type Reasons<Key extends Arm> = Readonly<Partial<Record<Key, string | false>>>;

/** Why a repair could never reach this agent on this task. */
function inert({ simulation: { task } }: Trace, choice: AgentChoice): Reasons<Repair> {
  const inputs = plannerInputs(choice);
  const preset = choice.agent === 'llm' ? choice.llm.preset : 'full';
  const isOracle =
    !choice.own?.perception && preset !== 'vlm' && !PRESET_RULES[preset].perceptionNoise;
  return {
    perception: isOracle && 'Its perception is the oracle already.',
    intent:
      (task.explicit ?? task.instruction) === task.instruction &&
      'The task has no plainer wording.',
    memory: !inputs?.summary && 'Its planner reads no summary.',
    room: !inputs?.targetRoom && 'Its planner reads no target room.',
  };
}

/** Why a repair would have changed no step of this failure. */
function needless({ simulation, steps }: Trace, choice: AgentChoice): Reasons<Repair> {
  const withheld =
    choice.agent === 'llm' ? PRESET_RULES[choice.llm.preset].withholds?.planning : [];
  const isRoomRight =
    !withheld?.includes('targetRoom') &&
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
  choice: AgentChoice,
  asked: Pick<RerunPlan, 'repeats' | 'findsStep'>,
): RerunPlan {
  const { task, limits } = trace.simulation;
  const isTooShort = (task.requiredActions?.length ?? 0) > limits.maxSteps;
  // A user's own code may draw lots, or call a model.
  const isExact = choice.agent !== 'llm' && !choice.own;
  const [never, notHere] = [inert(trace, choice), needless(trace, choice)];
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
