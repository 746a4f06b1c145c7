/** Requests that change, things that are moved, and timers, all while the agent works. */
import { footprintOf } from '../../sim/scene/bounds';
import { Misfit, type Dice } from './dice';
import type { Draft } from './draft';
import type { Named } from './house';
import { listed, moveRequest } from './phrases';

/** In square metres. Any thing may end at any place. */
const LARGEST_THING = 0.05;

/** These leave room for the work within an episode's steps, and for the other events within a task's size. */
const LONGEST_TALK = 400;
const MOST_CHANGES = 1900;

/** In steps. A walk to any device takes about five. */
const TIMER = { notice: 10, window: 8, gap: 14, first: 8 } as const;

/** Where each thing is to go, as things stand. */
type Wishes = Map<Named, Named>;

/** Changes the wishes, and gives the message. */
type Change = (
  dice: Dice,
  wishes: Wishes,
  things: readonly [Named, Named, Named],
  places: readonly [Named, Named],
) => string;

function swap(wishes: Wishes, a: Named, b: Named): void {
  const [first, second] = [wishes.get(a), wishes.get(b)];
  if (first && second) wishes.set(a, second).set(b, first);
}

const redirect: Change = (dice, wishes, [thing], places) => {
  const place = wishes.get(thing) === places[0] ? places[1] : places[0];
  wishes.set(thing, place);
  return `${dice.one(['Change of plan:', 'Sorry, on second thought,', 'Actually,'])} put ${thing.name} on ${place.name} instead.`;
};

const swapThings: Change = (dice, wishes, [a, b]) => {
  swap(wishes, a, b);
  return dice.one([
    `Swap where ${a.name} and ${b.name} are to go.`,
    `Let ${a.name} and ${b.name} trade places in my plan.`,
  ]);
};

const swapPlaces: Change = (_, wishes, __, [p, q]) => {
  for (const [thing, place] of wishes) wishes.set(thing, place === p ? q : place === q ? p : place);
  return `Whatever I wanted on ${p.name} goes on ${q.name}, and the other way round.`;
};

const swapIf: Change = (_, wishes, [a, b, c], places) => {
  if (places.some((place) => place === wishes.get(c))) swap(wishes, a, b);
  const where = listed(
    places.map(({ name }) => name),
    'disjunction',
  );
  return `If my plan now has ${c.name} on ${where}, swap where ${a.name} and ${b.name} are to go. If not, never mind.`;
};

const swapUnlessTogether: Change = (_, wishes, [a, b, c]) => {
  if (wishes.get(a) !== wishes.get(c)) swap(wishes, a, b);
  return `Swap where ${a.name} and ${b.name} are to go, unless my plan now has ${a.name} and ${c.name} in the same place.`;
};

/** From level 4 no change overwrites a wish, so every message still matters at the end. */
function changesAt(level: number): Change[] {
  return level < 4
    ? [redirect, swapThings, swapPlaces].slice(0, level)
    : [swapThings, swapPlaces, swapIf, swapIf, swapUnlessTogether];
}

/** The rules allow a step's grace at both ends, so that no way of counting steps loses. */
function addTimers(draft: Draft, count: number, lastStep: number): Named[] {
  const { dice } = draft;
  const devices = draft.take(
    draft.house.switches.filter(({ object }) => !object.class.endsWith('lamp')),
    Math.min(count, 6),
  );
  const clauses = new Map(
    devices.map((device) => [device, draft.want({ object: device.id, is_on: false })]),
  );
  for (const { id } of devices) draft.set(id, { is_on: false });
  const busyUntil = new Map<Named, number>();
  for (let index = 0; index < count && devices.length > 0; index++) {
    const opens = TIMER.first + TIMER.notice + index * TIMER.gap + dice.between(0, 3);
    const closes = opens + TIMER.window;
    const device = devices[index % devices.length] ?? dice.one(devices);
    const at = Math.max((busyUntil.get(device) ?? 0) + 2, dice.between(1, opens - TIMER.notice));
    if (at >= lastStep || at > opens - TIMER.notice) continue;
    busyUntil.set(device, closes);
    const text = `Switch ${device.name} off between step ${opens} and step ${closes}, both included.`;
    draft.events.push({
      at,
      say: `${dice.one(["I've just started", "I've switched on"])} ${device.name}. ${text}`,
      set: { [device.id]: { is_on: true } },
      clauses: [clauses.get(device) ?? ''],
    });
    draft.rules.push({
      text,
      never: [
        { action: 'turn_off', target: device.id, from: at + 1, until: opens - 2 },
        { while: [{ object: device.id, is_on: true }], from: closes + 1, until: closes + 1 },
      ],
    });
  }
  return devices;
}

function thingsFor(draft: Draft, places: readonly Named[]): Named[] {
  return draft.house.things.filter(
    ({ object }) =>
      footprintOf(object) <= LARGEST_THING &&
      places.every((place) => place.id !== object.parent && draft.fits(object, place.object)),
  );
}

/** The four largest places, leaving out any that would leave fewer than two things which can go to all. */
function sharedPlaces(draft: Draft): Named[] {
  const places: Named[] = [];
  for (const place of draft.house.places)
    if (places.length < 4 && thingsFor(draft, [...places, place]).length >= 2) places.push(place);
  return places;
}

export function draftEvents(draft: Draft, level: number): void {
  const { dice, house } = draft;
  const places = dice.shuffled(sharedPlaces(draft)).slice(0, level === 1 ? 2 : 4);
  const small = thingsFor(draft, places);
  const things = draft.take(small, Math.min(level + 1, 12));
  if (things.length < 2 || places.length < 2)
    throw new Misfit('It has too few small things, or large places for them.');
  const wishes: Wishes = new Map(
    things.map((thing, index) => [thing, places[index % places.length] ?? dice.one(places)]),
  );
  for (const [thing, place] of wishes)
    draft.requests.push(moveRequest(dice, thing.name, place.name));

  // Every message comes before this step, so it has been read by then however steps are counted.
  const lastStep = Math.min(LONGEST_TALK, 12 * level - 4);
  const clauseOf = (thing: Named): string => `c${things.indexOf(thing) + 1}`;
  const steps = Array.from(
    { length: Math.min(2 * level * level, 16 * level, MOST_CHANGES) - 1 },
    () => dice.between(2, lastStep - 1),
  ).sort((a, b) => a - b);
  for (const at of steps) {
    const before = new Map(wishes);
    const [a, b, c = a] = dice.shuffled(things) as [Named, Named, ...Named[]];
    const say = dice.one(changesAt(level))(
      dice,
      wishes,
      [a, b, c],
      dice.shuffled(places).slice(0, 2) as [Named, Named],
    );
    draft.events.push({
      at,
      say,
      clauses: things.filter((thing) => before.get(thing) !== wishes.get(thing)).map(clauseOf),
    });
  }
  for (const [thing, place] of wishes) draft.want({ object: thing.id, on_top_of: place.id });

  const elsewhere = house.places.filter((place) => !places.includes(place));
  for (const thing of dice
    .shuffled(things.filter(({ isUnique }) => isUnique))
    .slice(0, Math.floor(level / 2))) {
    const place = draft.placeFor(thing.object, elsewhere);
    const say = `I've left ${thing.name} on ${place?.name ?? ''}, unless you were carrying that just now. What I asked for still stands.`;
    if (place)
      draft.events.push({
        at: dice.between(2, lastStep - 1),
        say,
        set: { [thing.id]: { on_top_of: place.id } },
      });
  }
  const devices = addTimers(
    draft,
    Math.min(level - 1, Math.floor(lastStep / TIMER.gap) + 1),
    lastStep,
  );
  draft.events.sort((a, b) => (a.at ?? 0) - (b.at ?? 0));

  draft.opening.push(
    "I haven't quite made up my mind, so listen out for changes. Each applies once, to my plan as it stands when I say it.",
  );
  if (devices.length > 0)
    draft.notes.push(
      `I may start ${listed(
        devices.map(({ name }) => name),
        'disjunction',
      )}, and will tell you when to switch off what I start.`,
    );
  draft.rule(
    `I'll have said everything by step ${lastStep}, so don't say you're done before then. Turning on the spot passes the time.`,
    {
      action: 'done',
      until: lastStep - 1,
    },
  );
  draft.spareSteps += 6 * Math.min(steps.length, 2 * things.length);
}
