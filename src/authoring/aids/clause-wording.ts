/** A goal's clauses as an instruction that asks for nothing else. */
import { capitalised } from '../../base/format';
import { isChoice, type Element, type Goal, type GoalClause } from '../../sim/goal/goal';
import { counts } from '../../sim/goal/progress';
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

function pluralOf(noun: string): string {
  if (/(ss|x|ch|sh)$/.test(noun)) return `${noun}es`;
  return noun.endsWith('s') ? noun : `${noun.replace(/fe?$/, 've')}s`;
}

function nounsFor(
  simulation: Simulation,
  names: GoalClause['source']['object'],
  article = 'the',
): string[] {
  return [...new Set(listOf(names).map((name) => `${article} ${nounFor(simulation, name)}`))];
}

function subjectFor(simulation: Simulation, { source, same, count }: GoalClause): string {
  if (same) return count > 1 ? 'them' : 'it';
  const room = source.room ? ` in the ${spoken(source.room)}` : '';
  if (source.count === 'all')
    return nounsFor(simulation, source.object, 'every').join(' and ') + room;
  if (count === 1) return nounsFor(simulation, source.object).join(' or ') + room;
  const names = listOf(source.object);
  const isByClass = names.every((name) => !findObject(simulation.scene, name));
  return isByClass
    ? `${count} ${names.map((name) => pluralOf(spoken(name))).join(' or ')}${room}`
    : `${count} of ${nounsFor(simulation, source.object).join(' and ')}${room}`;
}

/** Another clause must be met by its object, and calls that "it". */
export function isShared({ clauses }: Goal, { id }: Element): boolean {
  return clauses.some(({ same }) => same?.id === id);
}

/** A door that must end shut may have to be opened first, so it is asked for as an action. */
function conditionFor(simulation: Simulation, clause: GoalClause): string | null {
  const { predicate, source } = clause;
  if (!counts(clause, simulation.start.progress) || isShared(simulation.goal, clause)) return null;
  const leave = `leave ${subjectFor(simulation, clause)}`;
  if ('surfaces' in predicate) return `${leave} where it is`;
  if (predicate.kind === 'is_on') return `${leave} ${predicate.value ? 'on' : 'off'}`;
  if (predicate.kind === 'is_filled') return `${leave} ${predicate.value ? 'full' : 'empty'}`;
  return source.is_open ? `${leave} open` : null;
}

function sentenceFor(simulation: Simulation, clause: GoalClause): string {
  const { predicate, source } = clause;
  const it = subjectFor(simulation, clause);
  switch (predicate.kind) {
    case 'visited':
      return `go to ${it}`;
    case 'on_top_of':
      return `put ${it} on ${nounsFor(simulation, source.on_top_of).join(' or ')}`;
    case 'inside':
      return `put ${it} inside ${nounsFor(simulation, source.inside).join(' or ')}`;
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
  const conditions = clauses.map((clause) => conditionFor(simulation, clause));
  const errands = clauses
    .filter((_, place) => !conditions[place])
    .map((clause) => sentenceFor(simulation, clause));
  return `${capitalised([errands.join(', then '), ...conditions].filter(Boolean).join(', and '))}.`;
}
