/** The stage of each unmet clause. */
import { memo } from '../../base/memo';
import { obstaclesOf } from '../../sim/challenge/obstacles';
import { isChoice, type Element, type GoalClause } from '../../sim/goal/goal';
import { counts, disagreeing, meeting } from '../../sim/goal/progress';
import { enclosureOf, findObject, roomOf, wholeOf } from '../../sim/world/frames';
import type { Trace } from '../diagnosis/trace';
import { withCue } from './clause-cues';
import { HANDLING, pickUps } from './handling';
import { firstTry, OMISSIONS } from './omissions';
import { pursuitOf, type Pursuit } from './pursuit';
import { REFUSED } from './refusals';
import type { Event, Shortfall, StageRule } from './rule';
import { CLAUSE_STAGES, type ClauseStage, type FunnelLevel, type Slip } from './stages';
import { usefulStepsOf } from './useful-steps';
import { WRONG_OBJECT } from './wrong-object';

export const STAGE_RULES: Readonly<Record<ClauseStage, StageRule>> = {
  ...OMISSIONS,
  wrong_object: WRONG_OBJECT,
  refused: REFUSED,
  ...HANDLING,
};

export function slipOf(
  { trace, clause, object, verb }: Pursuit,
  stage: ClauseStage,
  event: Event,
): Slip {
  const { scene, start } = trace.simulation;
  const door = findObject(scene, enclosureOf(scene, start.objects, object));
  return {
    stage,
    step: event.step,
    clause: clause.id,
    object: object.id,
    reason: event.reason ?? null,
    detail: event.detail ?? null,
    verb: event.verb ?? verb,
    other: event.other ?? null,
    class: object.class,
    container: door ? wholeOf(scene, door).class : null,
    room: roomOf(start.objects, object),
  };
}

function lostAt(pursuit: Pursuit, stage: ClauseStage): FunnelLevel {
  if (stage === 'undone') return 'kept';
  if (pursuit.seenAt === Infinity) return pursuit.visits.length > 0 ? 'seen' : 'reached';
  if (firstTry(pursuit) === Infinity && stage !== 'refused' && stage !== 'wrong_order')
    return 'tried';
  const needsTaking = pursuit.places.length > 0 || pursuit.verb === 'pick_up';
  return needsTaking && pickUps(pursuit).length === 0 ? 'taken' : 'delivered';
}

function shortfallOf(pursuit: Pursuit): Shortfall {
  const { clause, object } = pursuit;
  for (const stage of CLAUSE_STAGES.toReversed()) {
    const event = STAGE_RULES[stage].standing(pursuit);
    if (event)
      return {
        clause,
        object,
        loss: { ...slipOf(pursuit, stage, event), lostAt: lostAt(pursuit, stage) },
      };
  }
  throw new Error(`No stage fits ${object.id}, though the first four cover every case.`);
}

function rankOf({ loss }: Shortfall): number {
  return CLAUSE_STAGES.findIndex((stage) => stage === loss.stage);
}

/** As many objects as the clause lacks: those that the agent got furthest with, and then those that it saw first. */
function shortfallsOf(trace: Trace, clause: GoalClause): Shortfall[] {
  const { progress } = trace.end;
  const met = meeting(clause, progress);
  const shared = clause.same ? meeting(clause.same, progress) : [];
  return clause.candidates
    .filter(({ id }) => !met.includes(id))
    .map((object) => pursuitOf(trace, clause, object))
    .map((pursuit) => ({ pursuit, shortfall: shortfallOf(pursuit) }))
    .sort(
      (a, b) =>
        Number(shared.includes(b.pursuit.object.id)) -
          Number(shared.includes(a.pursuit.object.id)) ||
        rankOf(b.shortfall) - rankOf(a.shortfall) ||
        a.pursuit.seenAt - b.pursuit.seenAt ||
        b.pursuit.visits.length - a.pursuit.visits.length,
    )
    .slice(0, clause.count - met.length)
    .map(({ shortfall }) => shortfall);
}

/** Of a choice, the alternative that lacks the least, and then the one that the agent got furthest with. */
function ofElement(trace: Trace, element: Element): Shortfall[] {
  const [nearest = []] = (isChoice(element) ? element.alternatives : [[element]])
    .map((clauses) =>
      clauses.flatMap((clause) =>
        counts(clause, trace.end.progress) ? [] : shortfallsOf(trace, clause),
      ),
    )
    .sort((a, b) => a.length - b.length || Math.max(...b.map(rankOf)) - Math.max(...a.map(rankOf)));
  return nearest;
}

/** Every clause counts, but `same` is not kept: the last useful step was done to the wrong one of them. */
function ofDisagreement(trace: Trace, clause: GoalClause): Shortfall[] {
  const object = findObject(trace.simulation.scene, meeting(clause, trace.end.progress)[0]);
  if (!object) return [];
  const event = { step: usefulStepsOf(trace).at(-1)?.index ?? 0, detail: 'twin' } as const;
  const slip = slipOf(pursuitOf(trace, clause, object), 'wrong_object', event);
  return [{ clause, object, loss: { ...slip, lostAt: 'delivered' } }];
}

/** In the goal's order. A task that cannot or must not be done asks for no clause. */
export const shortfalls = memo((trace: Trace): readonly Shortfall[] => {
  if (obstaclesOf(trace.simulation).length > 0) return [];
  const { goal } = trace.simulation;
  const [split] = disagreeing(goal, trace.end.progress);
  const unmet = split
    ? ofDisagreement(trace, split)
    : goal.elements.flatMap((element) => ofElement(trace, element));
  return trace.end.challenge ? unmet.map((each) => withCue(trace, each)) : unmet;
});
