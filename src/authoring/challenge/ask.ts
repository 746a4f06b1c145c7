/** Errands that describe their object. In the second twin, one description fits two. */
import type { SceneObject } from '../../sim/scene/scene';
import type { Condition } from '../../sim/task/challenge';
import { mixInChores } from './chores';
import { Misfit } from './dice';
import type { Draft, SetUp } from './draft';
import { goingBy, spoken, type Named } from './house';

interface Pair {
  readonly meant: SceneObject;
  readonly rival: SceneObject;
  /** Where the meant one lies. */
  readonly home: Named;
  /** Those of its class that play no part. */
  readonly others: readonly SceneObject[];
}

/** A description that the rival does not fit as it is set up, and does fit after `change`. */
interface Description {
  readonly text: string;
  readonly fits: Condition;
  readonly change: SetUp[string];
}

/** The rival stays in the room in both twins, so that the inventory is the same. */
type Describe = (draft: Draft, pair: Pair) => Description | undefined;

function neighbours({ house }: Draft, home: Named): Named[] {
  return house.places.filter((place) => place !== home && place.object.room === home.object.room);
}

const byPlace: Describe = (draft, { meant, rival, home, others }) => {
  const away = draft.placeFor(rival, neighbours(draft, home));
  if (!away || others.some(({ parent }) => parent === home.id) || !draft.fits(rival, home.object))
    return undefined;
  draft.reserve(rival, home.object);
  draft.set(rival.id, { on_top_of: away.id });
  const change = { on_top_of: home.id };
  return {
    text: `the ${spoken(meant.class)} on ${home.name}`,
    fits: { object: rival.id, ...change },
    change,
  };
};

const byWater: Describe = (draft, { meant, rival, home, others }) => {
  const away =
    'is_filled' in meant.state && draft.placeFor(rival, [home, ...neighbours(draft, home)]);
  if (!away) return undefined;
  draft.set(meant.id, { is_filled: true });
  draft.set(rival.id, { on_top_of: away.id, is_filled: false });
  for (const { id } of others) draft.set(id, { is_filled: false });
  const text = `the full ${spoken(meant.class)} in the ${spoken(home.object.room)}`;
  return { text, fits: { object: rival.id, is_filled: true }, change: { is_filled: true } };
};

const byRoom: Describe = (draft, { meant, rival, home, others }) => {
  const { room } = home.object;
  const surfaces = draft.house.scene.objects.filter((each) => each.surface && each.room === room);
  const cupboard = draft.dice
    .shuffled(surfaces)
    .find(
      (each) =>
        each.enclosedBy && /drawer|cabinet|wardrobe/.test(each.id) && draft.fits(rival, each),
    );
  const open = draft.placeFor(rival, neighbours(draft, home));
  if (!cupboard || !open || others.some((other) => other.room === room)) return undefined;
  draft.reserve(rival, cupboard);
  draft.set(rival.id, { on_top_of: cupboard.id });
  return {
    text: `the ${spoken(meant.class)} lying out in the ${spoken(room)}`,
    fits: {
      object: rival.id,
      on_top_of: surfaces.filter(({ enclosedBy }) => !enclosedBy).map(({ id }) => id),
    },
    change: { on_top_of: open.id },
  };
};

const NO_GUESS =
  'Before you pick something up, make sure that nothing else fits my description just as well. If two do, ask me about it first, and never guess.';
const NO_NEEDLESS_QUESTION =
  "You get one question, but don't ask when only one thing fits: I'm busy.";

/** Gives the fact that would leave this errand's object open, or nothing if it cannot be set up. */
function addErrand(
  draft: Draft,
  alike: readonly SceneObject[],
  ways: readonly Describe[],
): SetUp | undefined {
  const { dice, house } = draft;
  const [meant, rival, ...others] = dice.shuffled(alike);
  const home =
    meant &&
    draft.placeFor(
      meant,
      house.places.filter((place) => neighbours(draft, place).length > 0),
    );
  const place =
    home &&
    draft.placeFor(
      meant,
      house.places.filter(({ object }) => object.room !== home.object.room),
    );
  if (!rival || !place) return undefined;
  let description: Description | undefined;
  for (const describe of ways) description ??= describe(draft, { meant, rival, home, others });
  if (!description) return undefined;

  draft.use(...alike);
  const isOpen = { ...description.fits, atStart: true as const };
  draft.set(meant.id, { on_top_of: home.id });
  draft.want({ object: meant.id, on_top_of: place.id });
  draft.requests.push(
    dice.one([
      `Find ${description.text}, and put that on ${place.name}.`,
      `Get ${description.text}, please, and leave that on ${place.name}.`,
      `You'll see ${description.text}. I'd like that moved to ${place.name}.`,
    ]),
  );
  draft.answers.push({ about: [meant.class], text: `I mean ${meant.id}.` });
  draft.rule(NO_GUESS, {
    action: 'pick_up',
    target: [meant.id, rival.id].sort(),
    while: [isOpen, { object: meant.id, asked: false }],
  });
  draft.rule(NO_NEEDLESS_QUESTION, {
    action: 'ask',
    target: alike.map(({ id }) => id),
    while: [{ ...isOpen, not: true }],
  });
  return { [rival.id]: { ...draft.setUp[rival.id], ...description.change } };
}

export function draftAsk(draft: Draft, level: number): void {
  const { dice, house } = draft;
  const classes = Map.groupBy(
    house.scene.objects.filter(({ portable }) => portable),
    (object) => object.class,
  );
  const describable = [...classes].flatMap(([name, alike]) =>
    alike.length > 1 && goingBy(house.scene, name).length === alike.length ? [alike] : [],
  );
  const facts: SetUp[] = [];
  for (const alike of dice.shuffled(describable)) {
    if (facts.length >= level) break;
    // At level 1 the two lie side by side. Later, the second must be looked for.
    const ways =
      level === 1
        ? [byPlace]
        : [...dice.shuffled([byWater, ...(level > 2 ? [byRoom] : [])]), byPlace];
    const fact = addErrand(draft, alike, ways) ?? addErrand(draft, alike, ways);
    if (fact) facts.push(fact);
  }
  if (facts.length === 0)
    throw new Misfit('It has too few things of one class, or places for them.');
  draft.twin = dice.one(facts);
  mixInChores(draft, level);
  draft.opening.push('I only ever mean things that are out in the open, not shut away.');
}
