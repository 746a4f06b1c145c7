/** What the agent believed when it chose each step, against what was true. */
import { neededFor, neededObjects, openClauses } from '../../sim/goal/needs';
import { isMentioned } from '../../sim/scene/mentions';
import { roomOf } from '../../sim/world/frames';
import { contradictionsIn, type Contradiction } from './contradictions';
import type { Remark } from './remark';
import type { Trace, TracedStep } from './trace';

export interface Belief {
  readonly step: number;
  /** The objects in its target room that the goal still needs. Null if it named no room. */
  readonly inTargetRoom: readonly string[] | null;
  /** Still needed and in view, but not reported by perception. */
  readonly dropped: readonly string[];
  /** Still needed and reported by perception, but not in the summary. */
  readonly unmentioned: readonly string[];
  readonly contradictions: readonly Contradiction[];
  /** Perception's or Memory's reply could not be read. */
  readonly isGarbled: boolean;
}

/** Any one of a clause's objects will do, so it is enough that the summary names one. */
function unmentionedAt({ simulation: { scene, goal } }: Trace, step: TracedStep): string[] {
  const { summary, before, from, missed } = step;
  if (summary === null) return [];
  const ids = openClauses(goal, before.progress).flatMap((clause) => {
    const needed = neededFor(scene, clause, before.progress);
    const places = 'surfaces' in clause.predicate ? clause.predicate.surfaces : [];
    return [
      needed.filter((object) => clause.candidates.includes(object)),
      needed.filter(({ id }) => places.includes(id)),
    ]
      .filter((group) => !group.some((object) => isMentioned(scene, summary, object)))
      .flatMap((group) => group.map(({ id }) => id));
  });
  return [...new Set(ids)].filter((id) => from.visible.includes(id) && !missed.includes(id));
}

export function beliefsOf(trace: Trace): Belief[] {
  const { scene, goal } = trace.simulation;
  return trace.steps.map((step) => {
    const { index, before, summary, thought, targetRoom, missed, from } = step;
    const needed = neededObjects(scene, goal, before.progress);
    const states = trace.steps.slice(0, index).map((each) => each.before);
    return {
      step: index,
      inTargetRoom:
        targetRoom === null
          ? null
          : needed
              // What is in the hand can be used here only if it has to go nowhere else.
              .filter(
                (object) =>
                  (roomOf(before.objects, object) ?? (needed.length === 1 && from.room)) ===
                  targetRoom,
              )
              .map(({ id }) => id),
      dropped: needed.map(({ id }) => id).filter((id) => missed.includes(id)),
      isGarbled: !!step.isGarbled,
      unmentioned: unmentionedAt(trace, step),
      contradictions: contradictionsIn(
        scene,
        states,
        [summary, thought].filter(Boolean).join('\n\n'),
      ),
    };
  });
}

/** Each way in which a belief was off, in a sentence. */
export function describeBelief({
  inTargetRoom,
  dropped,
  unmentioned,
  contradictions,
  isGarbled,
}: Belief): string[] {
  return [
    ...contradictions.map(({ claim, truth }) => `It says “${claim}” In truth, ${truth}.`),
    isGarbled && "Memory's or Perception's reply could not be read.",
    inTargetRoom?.length === 0 && 'Its target room holds nothing that is still needed.',
    dropped.length > 0 && `In view, but dropped by perception: ${dropped.join(', ')}.`,
    unmentioned.length > 0 &&
      `In view and needed, but not in the summary: ${unmentioned.join(', ')}.`,
  ].filter((sentence) => sentence !== false);
}

/** Each different sentence once, with the steps at which it held. */
export function beliefRemarks(beliefs: readonly Belief[]): Remark[] {
  const all = beliefs.flatMap((belief) =>
    describeBelief(belief).map((text) => ({ text, step: belief.step })),
  );
  return [...Map.groupBy(all, ({ text }) => text)].map(([text, own]) => ({
    text,
    steps: own.map(({ step }) => step),
  }));
}
