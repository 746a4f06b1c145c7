/** Things to put away under rules that interlock, so that an early choice can leave a late thing with no place. */
import { sortedJson } from '../../base/hash';
import { listOf } from '../../sim/goal/resolve-clause';
import { footprintOf } from '../../sim/scene/bounds';
import type { Breach, Condition } from '../../sim/task/challenge';
import { Misfit } from './dice';
import type { Draft } from './draft';
import type { Named } from './house';
import { listed } from './phrases';

/** In square metres. Larger things would fill a place. */
const LARGEST_THING = 0.07;

/** A rule, as the combinations that it forbids. */
interface Candidate {
  readonly text: string;
  readonly forbids: readonly (readonly Condition[])[];
}

const on = (thing: Named, place: Named): Condition => ({ object: thing.id, on_top_of: place.id });

/** An exception is open until its third thing has been put down, so a rule can bite long after its first two were placed. */
function drawRule(
  draft: Draft,
  things: readonly Named[],
  places: readonly Named[],
  hasExceptions: boolean,
): Candidate & { readonly ban: string } {
  const { dice } = draft;
  const [a, b = a, c = a] = dice.shuffled(things) as [Named, ...Named[]];
  const [p, q, r] = [dice.one(places), dice.one(places), dice.one(places)];
  const plain = dice.one<Candidate>([
    {
      text: dice.one([
        `Keep ${a.name} and ${b.name} apart`,
        `Don't leave ${a.name} with ${b.name}`,
      ]),
      forbids: places.map((place) => [on(a, place), on(b, place)]),
    },
    {
      text: dice.one([
        `With ${a.name} on ${p.name}, keep ${b.name} off ${q.name}`,
        `If you put ${a.name} on ${p.name}, don't put ${b.name} on ${q.name}`,
      ]),
      forbids: [[on(a, p), on(b, q)]],
    },
    {
      text: dice.one([
        `If you put ${a.name} on ${p.name}, put ${b.name} on ${q.name}`,
        `With ${a.name} on ${p.name}, I want ${b.name} on ${q.name}`,
      ]),
      forbids: places.filter((place) => place !== q).map((place) => [on(a, p), on(b, place)]),
    },
  ]);
  const ban = plain.forbids
    .map((each) => each.map(sortedJson).sort().join())
    .sort()
    .join();
  if (!hasExceptions || c === a || dice.chance(0.4))
    return { ...plain, ban, text: `${plain.text}.` };
  const elsewhere: Condition = {
    object: c.id,
    on_top_of: places.filter((place) => place !== r).map(({ id }) => id),
  };
  return {
    ban,
    text: `${plain.text}, ${dice.one([`unless you put ${c.name}`, `except if you put ${c.name}`])} on ${r.name}.`,
    forbids: plain.forbids.map((conditions) => [...conditions, elsewhere]),
  };
}

/** The share of all arrangements that a rule forbids. Its combinations exclude each other. */
function shareForbidden(forbids: Candidate['forbids'], places: number): number {
  const shares = forbids.map((conditions) =>
    conditions.reduce((share, { on_top_of }) => (share * listOf(on_top_of).length) / places, 1),
  );
  return shares.reduce((total, share) => total + share, 0);
}

/** Gives each thing's place in one arrangement for which there is space. */
function drawArrangement(draft: Draft, places: readonly Named[], count: number): Map<Named, Named> {
  const { dice, house } = draft;
  const arrangement = new Map<Named, Named>();
  for (const thing of dice.shuffled(draft.unused(house.things))) {
    const { object } = thing;
    if (arrangement.size >= count || footprintOf(object) > LARGEST_THING) continue;
    const place = draft.placeFor(object, places);
    // One that starts at one of the places could break a rule before the agent has moved.
    const isAtPlace = places.some(({ id }) => id === object.parent);
    const others = house.places.filter(
      (each) => !places.includes(each) && each.object.room === object.room,
    );
    const start = isAtPlace ? draft.placeFor(object, others) : undefined;
    if (!place || (isAtPlace && !start)) continue;
    if (start) draft.set(thing.id, { on_top_of: start.id });
    draft.use(thing);
    arrangement.set(thing, place);
  }
  return arrangement;
}

export function draftRules(draft: Draft, level: number): void {
  const { dice, house } = draft;
  const width = level === 1 ? 2 : 3 + Math.floor((level - 2) / 4);
  const places = dice.shuffled(
    house.places.slice(0, Math.min(width, Math.max(2, house.places.length / 2))),
  );
  const arrangement = drawArrangement(draft, places, 4 * level - 1);
  const things = [...arrangement.keys()];
  if (things.length < 3 || places.length < 2)
    throw new Misfit('It has too few small things, or large places for them.');

  const answer = new Map([...arrangement].map(([thing, place]) => [thing.id, place.id]));
  const isInAnswer = ({ object, on_top_of }: Condition): boolean =>
    listOf(on_top_of).includes(answer.get(object) ?? '');
  // From level 5 the rules leave about one arrangement by chance, which is where such problems are hardest.
  const wanted = things.length * Math.log(places.length) * Math.min(1, (level + 1) / 6);
  // A ban that stood twice, with two exceptions, would read as if either were enough.
  const bans = new Set<string>();
  for (let [tries, ruledOut] = [0, 0]; ruledOut < wanted && tries < 100 * wanted; tries++) {
    const { text, forbids, ban } = drawRule(draft, things, places, level > 1);
    if (forbids.some((conditions) => conditions.every(isInAnswer)) || bans.has(ban)) continue;
    bans.add(ban);
    draft.rule(text, ...forbids.map((conditions): Breach => ({ while: [...conditions] })));
    ruledOut -= Math.log(1 - shareForbidden(forbids, places.length));
  }
  for (const { id } of things)
    draft.want({ object: id, on_top_of: places.map((place) => place.id) });
  const where = listed(
    places.map(({ name }) => `on ${name}`),
    'disjunction',
  );
  draft.opening.push(
    `Put each of these ${where}: ${listed(things.map(({ name }) => name))}.`,
    'You choose which goes where, and there is a way to keep all my rules. An exception lifts only its own rule.',
    "A rule counts from the moment that everything it names has been put at one of those places, and 'apart' just means not at the same one.",
  );
  draft.spareSteps += 3 * things.length;
}
