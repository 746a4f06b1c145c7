/** A goal's clauses as an instruction that asks for nothing else. */
import { capitalised } from '../../base/format';
import { isChoice, type Element, type GoalClause } from '../../sim/goal/goal';
import { listOf } from '../../sim/goal/resolve-clause';
import type { Scene } from '../../sim/scene/scene';
import type { Simulation } from '../../sim/simulation';
import { findObject, roomOf, wholeOf } from '../../sim/world/frames';

function spoken(name: string): string {
  return name.replaceAll('_', ' ');
}

function isAlone(scene: Scene, className: string): boolean {
  return scene.objects.filter((object) => object.class === className).length === 1;
}

/** A class as it is. An id by its class, with its furniture and its room where there are others of that class. */
function nounFor({ scene, start }: Simulation, name: string): string {
  const object = findObject(scene, name);
  if (!object) return spoken(name);
  if (isAlone(scene, object.class)) return spoken(object.class);
  const whole = wholeOf(scene, object);
  const of =
    whole === object || object.class.startsWith(whole.class)
      ? ''
      : ` of the ${spoken(whole.class)}`;
  return `${spoken(object.class)}${of} in the ${spoken(roomOf(start.objects, object) ?? '')}`;
}

function sentenceFor(
  simulation: Simulation,
  { predicate, source, same, count }: GoalClause,
): string {
  const nouns = (names: typeof source.object, article: string): string =>
    listOf(names)
      .map((name) => `${article} ${nounFor(simulation, name)}`)
      .join(' or ');
  const article = source.count === 'all' ? 'every' : count > 1 ? `${count} of the` : 'the';
  const it = same
    ? 'it'
    : `${nouns(source.object, article)}${source.room ? ` in the ${spoken(source.room)}` : ''}`;
  switch (predicate.kind) {
    case 'visited':
      return `go to ${it}`;
    case 'on_top_of':
      return `put ${it} on ${nouns(source.on_top_of, 'the')}`;
    case 'inside':
      return `put ${it} inside ${nouns(source.inside, 'the')}`;
    case 'holding':
      return `${predicate.value ? 'pick up' : 'put down'} ${it}`;
    case 'is_on':
      return `turn ${predicate.value ? 'on' : 'off'} ${it}`;
    case 'is_open':
      return `${predicate.value ? 'open' : 'close'} ${it}`;
    case 'is_filled':
      return `${predicate.value ? 'fill' : 'empty'} ${it}`;
  }
}

/** Of a choice it asks for the first alternative, though any still meets it. */
export function instructionFor(simulation: Simulation, elements: readonly Element[]): string {
  const clauses = elements.flatMap((element) =>
    isChoice(element) ? (element.alternatives[0] ?? []) : element,
  );
  return `${capitalised(clauses.map((clause) => sentenceFor(simulation, clause)).join(', then '))}.`;
}
