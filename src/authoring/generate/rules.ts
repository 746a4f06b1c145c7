/** Proposes tasks from a scene's affordances alone. Wording and goal come from the same wishes. */
import { surfacesOf } from '../../sim/scene/matching';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import type { Proposal, Wish } from './proposal';
import { NEEDS, THEMES } from './themes';

type Draw = <Item>(items: readonly Item[], count: number) => Item[];

const VERBS: Readonly<Record<Wish['ends'], readonly string[]>> = {
  open: ['open'],
  closed: ['close', 'shut'],
  on: ['turn on', 'switch on'],
  off: ['turn off', 'switch off'],
  filled: ['fill'],
  empty: ['pour out'],
  held: ['pick up'],
  visited: ['inspect', 'go and look at', 'walk over to'],
  on_top_of: ['put', 'place', 'set'],
  inside: ['put', 'stow'],
};

function wording(scene: Scene, wishes: readonly Wish[], ordered: boolean, draw: Draw): string {
  const noun = (name: string): string => {
    const isOnlyOne = scene.objects.filter((object) => object.class === name).length === 1;
    return `${isOnlyOne ? 'the' : 'any'} ${name.replaceAll('_', ' ')}`;
  };
  const phrases = wishes.map(({ objects, ends, place }) => {
    const destination = place ? ` ${ends === 'inside' ? 'inside' : 'on'} ${noun(place)}` : '';
    return `${draw(VERBS[ends], 1).join()} ${objects.map(noun).join(' or ')}${destination}`;
  });
  const sentence = ordered
    ? `first ${phrases.join(', then ')}`
    : new Intl.ListFormat('en-GB').format(phrases);
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

function wishesFor(scene: Scene, scenario: number, draw: Draw): Wish[] {
  const classes = (test: (object: SceneObject) => boolean): string[] => [
    ...new Set(scene.objects.filter(test).map((object) => object.class)),
  ];
  const present = (names: readonly string[]): string[] =>
    classes((object) => names.includes(object.class));
  const places = (isEnclosed: boolean): string[] =>
    classes(
      ({ id, partOf }) =>
        !partOf && surfacesOf(scene, id).some(({ enclosedBy }) => !!enclosedBy === isEnclosed),
    );
  const each = (
    names: readonly string[],
    endings: readonly Wish['ends'][],
    place: string | null = null,
  ): Wish[] =>
    names.flatMap((name) => draw(endings, 1).map((ends) => ({ objects: [name], ends, place })));
  const liesAt = (name: string, place: string): boolean =>
    surfacesOf(scene, place).some(({ id }) =>
      scene.objects.some((object) => object.class === name && object.parent === id),
    );
  // An instruction must not ask for what is so already.
  const moved = (
    things: readonly string[],
    count: number,
    ends: Wish['ends'],
    among: readonly string[],
  ): Wish[] =>
    draw(among, 1).flatMap((place) =>
      each(
        draw(
          things.filter((name) => !liesAt(name, place)),
          count,
        ),
        [ends],
        place,
      ),
    );
  const portable = classes((object) => object.portable);
  const [coin = 0] = draw([0, 1], 1);

  const theme = THEMES[scenario];
  if (theme) {
    // If the scene lacks the theme's classes, other classes in it are used.
    const orElse = (wanted: string[], others: string[]): string[] =>
      wanted.length > 0 ? wanted : others;
    const among = orElse(present(theme.places), places(false));
    const devices = orElse(
      present(theme.devices),
      classes(({ light }) => !!light),
    );
    const moves = moved(present(theme.things), 2 + coin, 'on_top_of', among);
    return [
      ...(moves.length >= 2 ? moves : moved(portable, 2, 'on_top_of', among)),
      ...each(draw(devices, 1), [theme.power]),
    ];
  }
  if (scenario === 1)
    return each(
      draw(
        classes(({ partOf }) => !partOf),
        2,
      ),
      ['visited'],
    );
  if (scenario === 2) return moved(portable, 1, 'on_top_of', places(false));
  if (scenario === 3)
    return each(
      draw(
        classes(({ state }) => 'is_on' in state),
        2,
      ),
      ['on', 'off'],
    );
  return coin === 0
    ? moved(portable, 1, 'inside', places(true))
    : each(
        draw(
          classes(({ state }) => 'is_open' in state),
          2,
        ),
        ['open', 'closed'],
      );
}

/** Nothing, if the scene lacks what this draw needs. */
export function proposeByRules(
  scene: Scene,
  scenario: number,
  random: () => number,
): Proposal | undefined {
  const draw: Draw = (items, count) =>
    items
      .map((item) => ({ item, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, count)
      .map(({ item }) => item);

  const needs = NEEDS[scenario];
  if (needs) {
    const isPresent = (name: string): boolean =>
      scene.objects.some((object) => object.class === name);
    const [need] = draw(
      needs.filter(({ classes }) => classes.some(isPresent)),
      1,
    );
    if (!need) return undefined;
    const wishes = [{ objects: need.classes.filter(isPresent), ends: need.ends, place: null }];
    return {
      instruction: draw(need.wordings, 1).join(),
      explicit: wording(scene, wishes, false, draw),
      ordered: false,
      wishes,
    };
  }

  const wishes = wishesFor(scene, scenario, draw);
  if (wishes.length === 0) return undefined;
  const ordered = wishes.length === 2 && random() < 0.7;
  const instruction = [
    ...draw(THEMES[scenario]?.openings ?? [], 1),
    wording(scene, wishes, ordered, draw),
  ].join(' ');
  return { instruction, explicit: null, ordered, wishes };
}
