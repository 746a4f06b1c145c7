/** Checks a summary's claims against the world. A claim stands if any reading of it is true. */
import { standingPoint } from '../../sim/geometry/vector';
import { partsOf } from '../../sim/scene/matching';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import { findObject, roomAt, roomOf, supportOf, wholeOf } from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';
import { stateWord } from '../../sim/world/state-words';
import { claimsIn, type Claim, type Fact } from './claims';
import { spoken } from './remark';
import { nameOf, whereabouts } from './world-words';

export interface Contradiction {
  /** The summary's sentence. */
  readonly claim: string;
  readonly truth: string;
  /** The objects that it could be about. */
  readonly objects: readonly string[];
}

function agentRoom(scene: Scene, { pose }: WorldState): string {
  return roomAt(scene, standingPoint(pose)).id;
}

/** The objects of which the fact could be true or false. "The oven is open" is about its door. */
function referentsOf(
  scene: Scene,
  subjects: readonly SceneObject[],
  { kind }: Fact,
): SceneObject[] {
  if (kind === 'in') return [...subjects];
  if (kind === 'held' || kind === 'at') return subjects.filter(({ portable }) => portable);
  return subjects
    .flatMap((subject) => [subject, ...partsOf(scene, subject)])
    .filter(({ state }) => kind in state);
}

function isTrueOf(scene: Scene, state: WorldState, object: SceneObject, fact: Fact): boolean {
  switch (fact.kind) {
    case 'held':
      return state.holding === object.id;
    case 'in':
      return (roomOf(state.objects, object) ?? agentRoom(scene, state)) === fact.room;
    case 'at': {
      const support = findObject(scene, supportOf(state.objects, object));
      const whole = support && wholeOf(scene, support);
      return fact.places.some((place) => wholeOf(scene, place) === whole);
    }
    default:
      return state.objects[object.id]?.[fact.kind] === fact.value;
  }
}

function truthAbout(
  scene: Scene,
  state: WorldState,
  referents: readonly SceneObject[],
  { fact, isPast }: Claim,
): string {
  const [first] = referents;
  if (!first) return '';
  const name = referents.length === 1 ? nameOf(scene, first) : null;
  if (fact.kind === 'in')
    return name
      ? `${name} is in the ${spoken(roomOf(state.objects, first) ?? agentRoom(scene, state))}`
      : `the ${spoken(fact.room)} has none`;
  if (fact.kind === 'held' || fact.kind === 'at')
    return name
      ? `${name} is ${whereabouts(scene, state, first)}`
      : `none ${isPast ? 'has been' : 'is'} ${fact.kind === 'held' ? 'in the hand' : 'there'}`;
  const word = stateWord(fact.kind, !fact.value);
  return `${name ?? 'every one'} ${isPast ? `has been ${word} all along` : `is ${word}`}`;
}

/** `states` run from the start to the one in which the summary was written. */
export function contradictionsIn(
  scene: Scene,
  states: readonly WorldState[],
  summary: string,
): Contradiction[] {
  const now = states.at(-1);
  if (!now || summary === '') return [];
  const found = claimsIn(scene, summary).flatMap((claim): Contradiction[] => {
    const { sentence, subjects, fact, isPast } = claim;
    if (!subjects) {
      const room = agentRoom(scene, now);
      return fact.kind === 'in' && fact.room !== room
        ? [{ claim: sentence, truth: `the agent is in the ${spoken(room)}`, objects: [] }]
        : [];
    }
    const referents = referentsOf(scene, subjects, fact);
    const stands = (isPast ? states : [now]).some((state) =>
      referents.some((object) => isTrueOf(scene, state, object, fact)),
    );
    if (stands || referents.length === 0) return [];
    const truth = truthAbout(scene, now, referents, claim);
    return [{ claim: sentence, truth, objects: referents.map(({ id }) => id) }];
  });
  // A repeated claim is reported once.
  return found.filter(
    ({ truth }, index) => found.findIndex((other) => other.truth === truth) === index,
  );
}
