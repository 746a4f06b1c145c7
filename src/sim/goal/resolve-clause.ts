import { isNamed, partsOf, surfacesOf, unknownName, unknownRoom } from '../scene/matching';
import type { Scene, SceneObject } from '../scene/scene';
import { PREDICATES, type Clause } from '../task/task';
import { roomOf } from '../world/frames';
import type { ObjectStates } from '../world/state';
import type { GoalClause, Predicate } from './goal';

/** Records a fault in a field of the current clause. Does nothing without a message. */
export type ReportFault = (message: string | undefined, field?: string) => void;

export function listOf(names: string | readonly string[] | undefined): readonly string[] {
  return typeof names === 'string' ? [names] : [...new Set(names)];
}

/** Suggesting a name compares it with every name in the scene, so only this many unknown names are reported. */
const MOST_UNKNOWN = 10;

function namesIn(scene: Scene, names: Clause['object']): string[] {
  const kept: string[] = [];
  let unknown = 0;
  for (const name of listOf(names)) {
    kept.push(name);
    if (!scene.objects.some((object) => isNamed(object, name)) && ++unknown === MOST_UNKNOWN) break;
  }
  return kept;
}

function resolvePredicate(
  scene: Scene,
  clause: Clause,
  report: ReportFault,
): Predicate | undefined {
  const given = PREDICATES.filter((name) => clause[name] !== undefined);
  const [kind] = given;
  if (!kind || given.length > 1) {
    report(
      `A clause needs exactly one of ${PREDICATES.join(', ')}. This one has ${given.join(' and ') || 'none'}.`,
    );
    return undefined;
  }
  if (kind === 'visited') return { kind };
  if (kind !== 'on_top_of' && kind !== 'inside') return { kind, value: clause[kind] === true };

  const enclosed = kind === 'inside';
  const surfaces = namesIn(scene, clause[kind]).flatMap((name) => {
    const found = surfacesOf(scene, name).filter((surface) => !!surface.enclosedBy === enclosed);
    const lack = enclosed
      ? 'no inside that things can be put in'
      : 'no open surface to put things on';
    if (found.length === 0) report(unknownName(scene, name) ?? `${name} has ${lack}.`, kind);
    return found.map((surface) => surface.id);
  });
  return { kind, surfaces: [...new Set(surfaces)] };
}

function allows({ kind }: Predicate, object: SceneObject): boolean {
  if (kind === 'visited') return true;
  return kind === 'holding' || kind === 'on_top_of' || kind === 'inside'
    ? object.portable
    : kind in object.state;
}

function namedObjects(
  scene: Scene,
  clause: Clause,
  predicate: Predicate,
  report: ReportFault,
): SceneObject[] {
  const names = namesIn(scene, clause.object);
  for (const name of names) {
    const object = scene.objects.find((candidate) => isNamed(candidate, name));
    if (!object) report(unknownName(scene, name), 'object');
    else if (!allows(predicate, object)) {
      const part = partsOf(scene, object).find((candidate) => allows(predicate, candidate));
      const lack = predicate.kind.startsWith('is_')
        ? `has no state ${predicate.kind}`
        : 'cannot be picked up';
      report(`${name} ${lack}.${part ? ` Did you mean its part "${part.class}"?` : ''}`, 'object');
    }
  }
  return scene.objects.filter((object) => names.some((name) => isNamed(object, name)));
}

/** The clause's predicate, the objects that could meet it and how many must, or nothing if it has none. */
export function resolveClause(
  scene: Scene,
  start: ObjectStates,
  clause: Clause,
  same: GoalClause | null,
  report: ReportFault,
): Pick<GoalClause, 'predicate' | 'candidates' | 'count'> | undefined {
  const predicate = resolvePredicate(scene, clause, report);
  if (!predicate) return undefined;
  if (clause.object === undefined && !same) {
    report('A clause needs "object" or "same".');
    return undefined;
  }
  if (clause.room !== undefined) report(unknownRoom(scene, clause.room), 'room');

  const named =
    clause.object === undefined ? scene.objects : namedObjects(scene, clause, predicate, report);
  const candidates = named.filter(
    (object) =>
      allows(predicate, object) &&
      (clause.room === undefined || clause.room === roomOf(start, object)) &&
      (!same || same.candidates.includes(object)),
  );
  const count = clause.count === 'all' ? candidates.length : (clause.count ?? same?.count ?? 1);
  if (candidates.length === 0) report(`No object in ${scene.id} can meet this clause.`);
  else if (count > candidates.length) {
    report(`It asks for ${count} objects, but only ${candidates.length} can meet it.`, 'count');
  }
  return { predicate, candidates, count };
}
