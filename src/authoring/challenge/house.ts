/** What a challenge task may use in a scene: only what a person can name without doubt, and an agent finds by plain search. */
import { memo } from '../../base/memo';
import { playOut } from '../../sim/expert/play';
import { lookInTheOpen } from '../../sim/expert/search';
import { MOST_STEPS } from '../../sim/rules';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import { Simulation } from '../../sim/simulation';
import { getObject, wholeOf } from '../../sim/world/frames';

export interface Named {
  readonly object: SceneObject;
  readonly id: string;
  /** Such as "the desk" or "the kitchen ceiling lamp". */
  readonly name: string;
  /** The house has no other of its class, so its name holds wherever it is moved. */
  readonly isUnique: boolean;
}

export interface House {
  readonly scene: Scene;
  /** Portable, and out in the open. */
  readonly things: readonly Named[];
  /** Open surfaces, the largest first. */
  readonly places: readonly Named[];
  /** Surfaces behind a door, named by their furniture. */
  readonly insides: readonly Named[];
  readonly switches: readonly Named[];
}

/** In square metres. */
const SMALLEST_PLACE = 0.24;

export function spoken(name: string): string {
  return name
    .replaceAll('_', ' ')
    .replace(/\btv\b/, 'TV')
    .replace(/\bmouse$/, 'computer mouse');
}

export function areaOf({ surface }: SceneObject): number {
  return surface ? surface.size[0] * surface.size[1] : 0;
}

/** "The bottle" could also mean a wine bottle. */
export function goingBy(scene: Scene, name: string): SceneObject[] {
  return scene.objects.filter(
    (object) => object.class === name || object.class.endsWith(`_${name}`),
  );
}

/** By its furniture's class, with its room where the house has others. Nothing if the room has others. */
function named(scene: Scene, object: SceneObject): Named | [] {
  const whole = object.surface ? wholeOf(scene, object) : object;
  const alike = goingBy(scene, whole.class);
  if (alike.some((other) => other !== whole && other.room === whole.room)) return [];
  const name = alike.length === 1 ? whole.class : `${whole.room} ${whole.class}`;
  return { object, id: object.id, name: `the ${spoken(name)}`, isUnique: alike.length === 1 };
}

/** What an agent sees by looking round each room and going up to each open surface. */
function inPlainView(scene: Scene): ReadonlySet<string> {
  const goal = [{ object: scene.objects[0]?.id ?? '', visited: true as const }];
  const tour = {
    id: '',
    tier: 'challenge',
    apartment: scene.id,
    instruction: '',
    maxSteps: MOST_STEPS,
    goal,
  } as const;
  return playOut(new Simulation(scene, tour), (searcher) => lookInTheOpen(searcher, scene.rooms))
    .knowledge.seen;
}

export const houseOf = memo((scene: Scene): House => {
  const seen = inPlainView(scene);
  const all = (test: (object: SceneObject) => boolean): Named[] =>
    scene.objects
      .filter(test)
      .flatMap((object) => named(scene, object))
      .filter(({ object }) => seen.has(object.enclosedBy ?? object.id));
  // "On the bookshelf" would allow any of its shelves.
  const isOnly = (surface: SceneObject): boolean =>
    !scene.objects.some(
      (other) =>
        other.surface &&
        other !== surface &&
        !other.enclosedBy === !surface.enclosedBy &&
        wholeOf(scene, other) === wholeOf(scene, surface),
    );
  return {
    scene,
    things: all(
      ({ portable, parent }) => portable && !!parent && !getObject(scene, parent).enclosedBy,
    ),
    places: all((each) => areaOf(each) >= SMALLEST_PLACE && !each.enclosedBy && isOnly(each)).sort(
      (a, b) => areaOf(b.object) - areaOf(a.object),
    ),
    insides: all((each) => !!each.surface && !!each.enclosedBy && isOnly(each)),
    switches: all(({ affordance }) => affordance === 'switch'),
  };
});
