/** Which steps did something for the goal. It asks no solver, so it is quick enough for every episode. */
import type { GoalClause } from '../../../sim/goal/goal';
import { neededFor, openClauses } from '../../../sim/goal/needs';
import { meeting } from '../../../sim/goal/progress';
import { enclosureOf } from '../../../sim/world/frames';
import type { Trace, TracedStep } from '../trace';

export interface Achievement {
  readonly step: TracedStep;
  readonly clause: GoalClause;
  readonly objects: readonly string[];
}

export interface UsefulWork {
  /** Each time that more objects met a clause than ever before. Redoing something does not count. */
  readonly achievements: readonly Achievement[];
  /** The steps of the achievements, and each first taking, opening or turning on of something that a clause needed. */
  readonly useful: readonly TracedStep[];
  /** The steps after the last useful one. */
  readonly tail: readonly TracedStep[];
}

const PREPARING: readonly TracedStep['verb'][] = ['open', 'turn_on', 'pick_up'];

function prepares({ simulation: { scene } }: Trace, step: TracedStep, clause: GoalClause): boolean {
  const { verb, object, before } = step;
  if (!object || step.reason) return false;
  const needed = neededFor(scene, clause, before.progress);
  if (verb === 'open')
    return needed.some((each) => enclosureOf(scene, before.objects, each) === object.id);
  if (verb === 'turn_on') return clause.predicate.kind === 'is_filled' && needed.includes(object);
  return verb === 'pick_up' && needed.includes(object);
}

export function usefulWorkOf(trace: Trace): UsefulWork {
  const { goal, start } = trace.simulation;
  const best = new Map(goal.clauses.map((each) => [each, meeting(each, start.progress).length]));
  const isAhead = (clause: GoalClause): boolean => (best.get(clause) ?? 0) < clause.count;
  const prepared = new Set<string>();
  const achievements: Achievement[] = [];
  const useful: TracedStep[] = [];

  for (const step of trace.steps) {
    const attempt = `${step.verb ?? ''} ${step.object?.id ?? ''}`;
    const isPreparation =
      PREPARING.includes(step.verb) &&
      !prepared.has(attempt) &&
      openClauses(goal, step.before.progress).some(
        (each) => isAhead(each) && prepares(trace, step, each),
      );
    if (isPreparation) prepared.add(attempt);
    const achieved = goal.clauses.flatMap((clause) => {
      const objects = meeting(clause, step.after.progress);
      return isAhead(clause) && objects.length > (best.get(clause) ?? 0)
        ? { step, clause, objects }
        : [];
    });
    for (const { clause, objects } of achieved) best.set(clause, objects.length);
    achievements.push(...achieved);
    if (isPreparation || achieved.length > 0) useful.push(step);
  }
  return { achievements, useful, tail: trace.steps.slice(useful.at(-1)?.index ?? 0) };
}
