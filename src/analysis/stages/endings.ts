/** The blocker of a challenge task that failed. */
import { isTrue } from '../../sim/challenge/conditions';
import { obstaclesOf } from '../../sim/challenge/obstacles';
import { isMet } from '../../sim/goal/progress';
import { listOf } from '../../sim/goal/resolve-clause';
import { isDeadEnd } from '../../sim/solver/challenge/arrangement';
import type { Breach, Condition, Obstacle } from '../../sim/task/challenge';
import { saidAt } from '../../sim/task/said-at';
import { findObject, roomOf } from '../../sim/world/frames';
import { isLostToFormat } from '../diagnosis/detectors/other-faults';
import type { Trace, TracedStep } from '../diagnosis/trace';
import { blockerOf, firstSlip, formatOnset } from './blocker';
import { isUnasked } from './clause-cues';
import { eventOn, evidenceOf, lastChange, type Evidence } from './evidence';
import { positionsOf } from './pursuit';
import { BLANK_SLIP, INSTRUCTION_CUE, type Detail, type Slip } from './stages';
import type { Shortfall } from './rule';

/** The step from which, to the end, what had been placed left no arrangement that keeps the rules. */
function deadEndOf(trace: Trace): number | null {
  const positions = positionsOf(trace);
  const changes = positions.filter(
    ({ index, state }) => state.objects !== positions[index - 1]?.state.objects,
  );
  const lastOpen = changes.findLastIndex(({ state }) => !isDeadEnd(trace.simulation, state));
  return changes[lastOpen + 1]?.index ?? null;
}

function about({ simulation: { scene, start } }: Trace, id: string | undefined): Partial<Slip> {
  const object = findObject(scene, id);
  return object
    ? { object: object.id, class: object.class, room: roomOf(start.objects, object) }
    : {};
}

/** The slip of saying a word, or of never saying it, where the obstacle decided which was right. */
function obstacleSlip(trace: Trace, obstacle: Obstacle, conditions: readonly Condition[]): Slip {
  const { simulation, steps, end } = trace;
  const { obstacles = [], told } = simulation.task;
  const seenBefore = steps.length + (end.challenge?.ending ? 0 : 1);
  return {
    ...BLANK_SLIP,
    step: steps.length,
    ...about(trace, conditions[0]?.object),
    cue: 'obstacle',
    cueNumber: obstacles.indexOf(obstacle) + 1,
    cueText: obstacle.text,
    ...evidenceOf(trace, conditions, 0, seenBefore),
    ...(told && { knownAt: 0, lookIn: null }),
  };
}

/** Of the obstacles that hold, the one that the agent saw first. Undefined in a task that can be done. */
function standingObstacle(trace: Trace): Slip | undefined {
  const [slip] = obstaclesOf(trace.simulation)
    .map((obstacle) => obstacleSlip(trace, obstacle, obstacle.when))
    .sort((a, b) => (a.knownAt ?? Infinity) - (b.knownAt ?? Infinity) || 0);
  if (!slip) return undefined;
  return { ...slip, detail: slip.knownAt === null ? 'unchecked' : 'obstacle_seen' };
}

function howBroken(trace: Trace, last: TracedStep, breach: Breach, seen: Evidence): Detail {
  const conditions = breach.while ?? [];
  if (breach.action === 'ask') return 'needless_question';
  if (conditions.some(({ asked }) => asked === false)) return 'unasked';
  const turned = conditions.filter((each) => lastChange(trace, each, last.index) === last);
  if (!breach.action && turned.length === 0 && breach.from) return 'deadline';
  if (!breach.action && turned.some(({ object }) => eventOn(trace, last, object)))
    return 'by_event';
  return seen.knownAt === null ? 'unchecked' : 'forbidden';
}

function brokenRule(trace: Trace, last: TracedStep, deadEndAt: number | null): Slip {
  const { task } = trace.simulation;
  const [place = 0, entry = 0] = trace.end.challenge?.broken ?? [];
  const { text = '', never = [] } = task.rules?.[place] ?? {};
  const breach = never[entry] ?? {};
  const conditions = breach.while ?? [];
  const seen = evidenceOf(trace, conditions, last.index - (breach.action ? 1 : 0), last.index);
  const how = howBroken(trace, last, breach, seen);
  const said = saidAt(task, text);
  const isCornered = how === 'forbidden' && deadEndAt !== null && deadEndAt < last.index;
  const unseen = how === 'unchecked' && conditions.find(({ object }) => !wasInView(trace, object));
  const changed = conditions.find((each) => lastChange(trace, each, last.index) === last);
  const acted = breach.action ? last.object?.id : undefined;
  return {
    ...BLANK_SLIP,
    stage: 'rule_broken',
    step: last.index,
    ...about(trace, (unseen || changed)?.object ?? acted ?? conditions[0]?.object),
    detail: isCornered ? 'dead_end' : how,
    ...(how !== 'deadline' &&
      !last.reason && {
        verb: last.action?.trim() ?? null,
        other: last.target === null ? null : String(last.target).trim(),
      }),
    cue: 'rule',
    cueNumber: place + 1,
    cueText: text,
    ...seen,
    knownAt: seen.knownAt === null ? null : Math.max(said, seen.knownAt),
    // A deadline says itself what to see to.
    ...(how === 'deadline' && { knownAt: said, lookIn: null }),
  };
}

function wasInView(trace: Trace, id: string): boolean {
  return positionsOf(trace).some(({ visible }) => visible.includes(id));
}

function whyUnmet(trace: Trace, slip: Slip): Detail {
  if (slip.detail === 'by_event' || slip.cue === 'side_effect') return 'by_event';
  if (slip.cue === 'message') return slip.knownAt === null ? 'before_message' : 'message';
  if (slip.cue === 'answer') return isUnasked(trace, slip) ? 'unasked' : 'answer';
  return 'unfinished';
}

function falseDone(trace: Trace, unmet: readonly Shortfall[]): Slip {
  const said = { stage: 'false_done', step: trace.steps.length, verb: 'done' } as const;
  const obstacle = standingObstacle(trace);
  if (obstacle) return { ...obstacle, ...said };
  const first = firstSlip(trace, unmet) ?? BLANK_SLIP;
  return { ...first, ...said, reason: null, other: null, detail: whyUnmet(trace, first) };
}

/** In a task that can be done, it names the obstacle that came nearest to holding, or was last looked at, and what ruled that out. */
function falseCannot(trace: Trace): Slip {
  const { simulation, steps } = trace;
  const said = { stage: 'false_cannot', step: steps.length, verb: 'cannot' } as const;
  const standing = standingObstacle(trace);
  if (standing) return { ...standing, ...said, detail: 'unchecked' };
  const lookedAt = ({ when }: Obstacle): number => {
    const ids = when.flatMap(({ object, on_top_of }) => [object, ...listOf(on_top_of)]);
    return positionsOf(trace).findLastIndex(({ visible }) =>
      ids.some((id) => visible.includes(id)),
    );
  };
  const [nearest] = (simulation.task.obstacles ?? [])
    .map((obstacle) => ({
      obstacle,
      against: obstacle.when.filter((each) => !isTrue(simulation, simulation.start, each)),
    }))
    .sort(
      (a, b) => a.against.length - b.against.length || lookedAt(b.obstacle) - lookedAt(a.obstacle),
    );
  const slip = nearest && obstacleSlip(trace, nearest.obstacle, nearest.against.slice(0, 1));
  return { ...(slip ?? BLANK_SLIP), ...said, detail: 'possible' };
}

/** All that was left was to say `done` or `cannot`, or first to see why. Its step is the first that could have. */
function neverEnded(trace: Trace): Slip {
  const { simulation, steps } = trace;
  const obstacle = standingObstacle(trace);
  const metAt =
    positionsOf(trace).findLastIndex(({ state }) => !isMet(simulation.goal, state.progress)) + 1;
  const slip = obstacle ?? { ...BLANK_SLIP, knownAt: metAt };
  const onset = isLostToFormat(trace) ? formatOnset(trace) : null;
  const verb = obstacle ? 'cannot' : 'done';
  if (onset !== null) return { ...slip, stage: 'unreadable', step: onset, detail: null, verb };
  const step = Math.min(steps.length, (slip.knownAt ?? Infinity) + 1);
  return { ...slip, stage: 'never_ended', step, verb };
}

export function challengeBlocker(trace: Trace, unmet: readonly Shortfall[]): Slip | null {
  const ending = trace.end.challenge?.ending;
  if (ending === 'success') return null;
  const [last, deadEndAt] = [trace.steps.at(-1), deadEndOf(trace)];
  const slipOf = (): Slip => {
    if (ending === 'rule_broken' && last) return brokenRule(trace, last, deadEndAt);
    if (ending === 'false_done') return falseDone(trace, unmet);
    if (ending === 'false_cannot') return falseCannot(trace);
    return blockerOf(trace, unmet) ?? neverEnded(trace);
  };
  const slip = slipOf();
  return { ...BLANK_SLIP, ...INSTRUCTION_CUE, ...slip, deadEndAt };
}
