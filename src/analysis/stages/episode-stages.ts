/** Works out all that findings need of an episode, from its actions and the world alone. */
import { isChoice, type GoalClause } from '../../sim/goal/goal';
import { counts, meeting } from '../../sim/goal/progress';
import { obstaclesOf } from '../../sim/challenge/obstacles';
import { getObject } from '../../sim/world/frames';
import type { Trace } from '../diagnosis/trace';
import { blockerOf, isMistake, withoutLoss } from './blocker';
import { challengeBlocker } from './endings';
import { pursuitOf, type Pursuit } from './pursuit';
import { refusalEvent } from './refusals';
import { BLANK_SLIP, CLAUSE_STAGES, isEnding, type EpisodeStages, type Slip } from './stages';
import { shortfalls, slipOf, STAGE_RULES } from './unmet';

/** Raise it whenever an episode could get other stages. Stored ones are then made afresh. */
export const STAGES_VERSION = 4;

/** One refusal that takes this share of the steps is a slip, whatever it was aimed at. */
const HABIT_SHARE = 0.25;
const HABIT_STEPS = 3;

/** Refusals that concern no clause, and still show a fault: a misused action, or one that the agent was stuck on. */
function strayRefusals({ steps }: Trace): Slip[] {
  const refused = steps.filter(({ reason, action }) => reason && action !== null);
  return [
    ...Map.groupBy(refused, ({ verb, reason }) => `${verb ?? ''} ${reason ?? ''}`).values(),
  ].flatMap(([first, ...again]) => {
    const isMisuse = first?.reason === 'wrong_affordance' || first?.reason === 'unknown_action';
    const isHabit = again.length + 1 >= Math.max(HABIT_STEPS, HABIT_SHARE * steps.length);
    return first && (isMisuse || isHabit) ? { ...BLANK_SLIP, ...refusalEvent(first) } : [];
  });
}

/** The objects that meet the goal's clauses at the end, and did not at the start. */
function achieved(trace: Trace): Pursuit[] {
  const { simulation, end } = trace;
  const isMet = (clause: GoalClause): boolean => counts(clause, end.progress);
  return simulation.goal.elements
    .flatMap((element) =>
      isChoice(element)
        ? (element.alternatives.find((clauses) => clauses.every(isMet)) ?? [])
        : element,
    )
    .flatMap((clause) =>
      meeting(clause, end.progress)
        .slice(0, clause.count)
        .filter((id) => !simulation.start.progress[clause.id]?.includes(id))
        .map((id) => pursuitOf(trace, clause, getObject(simulation.scene, id))),
    );
}

function recoveredFrom(pursuit: Pursuit): Slip[] {
  return CLAUSE_STAGES.flatMap((stage) =>
    STAGE_RULES[stage].events(pursuit).map((event) => slipOf(pursuit, stage, event)),
  );
}

/** The first of each kind. A refusal that concerns no clause is dropped where the same one concerns some. */
function distinct(slips: readonly Slip[]): Slip[] {
  const kindOf = ({ stage, reason, verb }: Slip): string => [stage, reason, verb].join(' ');
  const aimed = new Set(slips.filter(({ clause }) => clause !== null).map(kindOf));
  const kept = slips.filter((slip) => slip.clause !== null || !aimed.has(kindOf(slip)));
  const alike = Map.groupBy(kept, (slip) => [kindOf(slip), slip.detail, slip.object].join(' '));
  return [...alike.values()].flatMap(([first]) => first ?? []);
}

/** The agent had not finished with its clauses, so what they still lack is no mistake. */
function wasCutShort({ stage }: Slip): boolean {
  return stage === 'out_of_steps' || (isEnding(stage) && stage !== 'false_done');
}

export function stagesOf(trace: Trace): EpisodeStages {
  const unmet = shortfalls(trace);
  const met = obstaclesOf(trace.simulation).length > 0 ? [] : achieved(trace);
  const blocker = (trace.end.challenge ? challengeBlocker : blockerOf)(trace, unmet);
  // An agent that is stuck on one clause never gets to the next, so only the blocker may be an omission.
  const mistakes = unmet.map(withoutLoss).filter((slip) => isMistake(trace, slip));
  const slips = blocker
    ? [blocker, ...(wasCutShort(blocker) ? [] : mistakes)]
    : met.flatMap(recoveredFrom);
  const garbled =
    !blocker && trace.steps.find(({ action, isGarbled }) => action === null || isGarbled);
  return {
    blocker,
    unmet: unmet.map(({ loss }) => loss),
    needs: unmet.length + met.length,
    slips: distinct([
      ...slips,
      ...strayRefusals(trace),
      ...(garbled ? [{ ...BLANK_SLIP, stage: 'unreadable', step: garbled.index } as const] : []),
    ]),
  };
}
