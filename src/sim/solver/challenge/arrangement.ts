/** Chooses among the places that a goal allows for each object, so that the rules hold once all are placed. */
import { memo } from '../../../base/memo';
import { isTrue } from '../../challenge/conditions';
import { listOf } from '../../goal/resolve-clause';
import type { Simulation } from '../../simulation';
import type { WorldState } from '../../world/state';
import { satisfy, type Assignment, type Literal, type Problem } from './constraints';

/** The objects that have a choice of place, which some rule bears on. */
const choicesIn = memo(({ goal, task }: Simulation): Problem['domains'] => {
  const conditions = (task.rules ?? []).flatMap(({ never }) =>
    never.flatMap((each) => each.while ?? []),
  );
  const ruled = new Set(conditions.filter((each) => each.on_top_of).map(({ object }) => object));
  return new Map(
    goal.clauses.flatMap(({ predicate, candidates, count, lasting }) =>
      'surfaces' in predicate && count === candidates.length && !lasting
        ? candidates
            .filter(({ id }) => ruled.has(id))
            .map(({ id }) => [id, predicate.surfaces] as const)
        : [],
    ),
  );
});

/** The rules as they will stand at the end, if all else stays as it is. */
function forbiddenIn(simulation: Simulation, state: WorldState): Problem['forbidden'] {
  const choices = choicesIn(simulation);
  return (simulation.task.rules ?? [])
    .flatMap(({ never }) => never)
    .filter(({ action, until }) => (!action || action === 'done') && !until)
    .flatMap((breach) => {
      const literals: Literal[] = [];
      for (const condition of breach.while ?? []) {
        const { object, on_top_of, atStart, not } = condition;
        const places = on_top_of && !atStart ? choices.get(object) : undefined;
        if (places)
          literals.push([object, places.filter((id) => listOf(on_top_of).includes(id) === !not)]);
        else if (!isTrue(simulation, state, condition)) return [];
      }
      return literals.length > 0 ? [literals] : [];
    });
}

/** With `keep`, each object that is at one of its places stays there. */
export function arrangementProblem(
  simulation: Simulation,
  state: WorldState,
  keep: boolean,
): Problem {
  const domains = [...choicesIn(simulation)].map(([id, places]) => {
    const now = state.objects[id]?.on_top_of ?? '';
    const others = keep ? [] : places.filter((place) => place !== now);
    return [id, places.includes(now) ? [now, ...others] : places] as const;
  });
  return { domains: new Map(domains), forbidden: forbiddenIn(simulation, state) };
}

/** Whether what has been placed so far is sure to lead to a broken rule, unless some of it is moved again. */
export function isDeadEnd(simulation: Simulation, state: WorldState): boolean {
  return satisfy(arrangementProblem(simulation, state, true)) === 'none';
}

/** Each object's place. It keeps what has been placed, if that can be. Null if none is found. */
export function arrange(simulation: Simulation, state: WorldState): Assignment | null {
  for (const keep of [true, false]) {
    const found = satisfy(arrangementProblem(simulation, state, keep));
    if (typeof found !== 'string') return found;
  }
  return null;
}
