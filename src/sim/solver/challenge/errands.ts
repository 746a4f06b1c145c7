/** The next intent towards a challenge task's goal that no rule forbids. */
import { memo } from '../../../base/memo';
import type { Command } from '../../actions/command';
import { areTrue } from '../../challenge/conditions';
import { ruleAgainst, ruleBrokenIn } from '../../challenge/rules';
import type { GoalClause } from '../../goal/goal';
import { openClauses } from '../../goal/needs';
import { holds } from '../../goal/progress';
import type { SceneObject } from '../../scene/scene';
import type { Simulation } from '../../simulation';
import { getObject } from '../../world/frames';
import { applyPatch, changing, type ObjectState, type WorldState } from '../../world/state';
import { needsHand } from '../deferral';
import { contextOf, waysToFlip, type Intent } from '../intents';
import { nearestIntent, type Narrowing } from '../nearest';
import { arrange } from './arrangement';
import type { Assignment } from './constraints';

const VERBS = {
  is_open: ['close', 'open'],
  is_on: ['turn_off', 'turn_on'],
  is_filled: ['pour', 'fill'],
} as const;

const deadlinesIn = memo(({ task }: Simulation) =>
  (task.rules ?? []).flatMap(({ never }) => never.filter(({ action, from }) => from && !action)),
);

/** The ways in which a clause's errand can end: the last command, and what it makes of the object. */
function endsOf({ predicate }: GoalClause, { id }: SceneObject): [Command, ObjectState][] {
  if ('surfaces' in predicate)
    return predicate.surfaces.map((target) => [
      { action: 'place_on', target },
      { on_top_of: target },
    ]);
  if (predicate.kind === 'visited') return [[{ action: 'move_to', target: id }, {}]];
  if (predicate.kind === 'holding') return [[{ action: 'pick_up', target: id }, {}]];
  const action = VERBS[predicate.kind][predicate.value ? 1 : 0];
  return [[{ action, target: id }, { [predicate.kind]: predicate.value }]];
}

function allowedBy(simulation: Simulation, state: WorldState, places: Assignment): Narrowing {
  return (clause, object) => {
    const { id } = object;
    const isFetched = needsHand(clause) && state.holding !== id;
    if (isFetched && ruleAgainst(simulation, state, { action: 'pick_up', target: id })) return null;
    const before = needsHand(clause) ? { ...state, holding: id } : state;
    const place = 'surfaces' in clause.predicate && !clause.lasting ? places.get(id) : undefined;
    const ends = endsOf(clause, object).filter(
      ([command, change]) =>
        (place === undefined || command.target === place) &&
        !ruleAgainst(simulation, before, command) &&
        !ruleBrokenIn(simulation, applyPatch(state, { objects: changing(state, id, change) })),
    );
    if (ends.length === 0) return null;
    if (!('surfaces' in clause.predicate)) return clause;
    const surfaces = ends.map(([{ target }]) => String(target));
    return { ...clause, predicate: { ...clause.predicate, surfaces } };
  };
}

/** An object at the wrong one of its places is taken up before any other is placed, since it could forbid that. */
function misplaced(
  { goal }: Simulation,
  state: WorldState,
  places: Assignment,
): string | undefined {
  return [...places].find(
    ([id, place]) =>
      state.objects[id]?.on_top_of !== place &&
      goal.clauses.some(
        ({ predicate, candidates }) =>
          'surfaces' in predicate &&
          candidates.some((each) => each.id === id) &&
          holds(predicate, id, state),
      ),
  )?.[0];
}

/** The last step by which a rule wants this object changed from how it stands now. */
function deadlineOf(simulation: Simulation, state: WorldState, id: string): number {
  const clock = state.challenge?.clock ?? 0;
  const deadlines = deadlinesIn(simulation).filter(
    (breach) =>
      (breach.from ?? 0) > clock &&
      breach.while?.some(({ object }) => object === id) &&
      areTrue(simulation, state, breach.while),
  );
  return Math.min(...deadlines.map(({ from = Infinity }) => from));
}

/** The object of the open clause with the earliest deadline, if any has one. */
export function mostUrgent(simulation: Simulation, state: WorldState): SceneObject | undefined {
  if (deadlinesIn(simulation).length === 0) return undefined;
  return openClauses(simulation.goal, state.progress)
    .flatMap(({ candidates }) => candidates)
    .map((object) => ({ object, deadline: deadlineOf(simulation, state, object.id) }))
    .filter(({ deadline }) => deadline < Infinity)
    .sort((a, b) => a.deadline - b.deadline)[0]?.object;
}

export function urgentErrand(
  simulation: Simulation,
  state: WorldState,
  room: string,
): Intent | null {
  const urgent = mostUrgent(simulation, state);
  if (!urgent) return null;
  const allowed = allowedBy(simulation, state, new Map());
  return nearestIntent(simulation, state, room, (clause, object) =>
    object === urgent ? allowed(clause, object) : null,
  );
}

export function nextErrand(simulation: Simulation, state: WorldState, room: string): Intent | null {
  const urgent = urgentErrand(simulation, state, room);
  if (urgent) return urgent;
  const places = arrange(simulation, state);
  if (!places) return null;
  const wrong = misplaced(simulation, state, places);
  if (wrong === undefined)
    return nearestIntent(simulation, state, room, allowedBy(simulation, state, places));
  const take = { kind: 'holding', value: true } as const;
  return (
    waysToFlip(contextOf(simulation, state), take, getObject(simulation.scene, wrong))[0] ?? null
  );
}
