/** A challenge task as it is being written. It hands each object out once, so that no two errands meet. */
import { footprintOf } from '../../sim/scene/bounds';
import type { SceneObject } from '../../sim/scene/scene';
import type { Answer, Breach, Obstacle, Rule, TaskEvent } from '../../sim/task/challenge';
import type { Clause, Task } from '../../sim/task/task';
import { initialObjects } from '../../sim/world/initial-state';
import { hasFreeSpot } from '../../sim/world/placement';
import type { ObjectStates } from '../../sim/world/state';
import type { Dice } from './dice';
import { areaOf, type House, type Named } from './house';

export type SetUp = NonNullable<Task['initialStates']>;

/** A surface is filled to this share of its area at most, so that there is space in whatever order things come. */
const MOST_COVERED = 0.35;

export class Draft {
  readonly house: House;
  readonly dice: Dice;
  /** The instruction's paragraphs, in this order. */
  readonly opening: string[] = [];
  readonly requests: string[] = [];
  readonly notes: string[] = [];
  readonly goal: Clause[] = [];
  readonly rules: Rule[] = [];
  readonly events: TaskEvent[] = [];
  readonly obstacles: Obstacle[] = [];
  readonly answers: Answer[] = [];
  readonly setUp: SetUp = {};
  /** The one fact in which the second twin differs. */
  twin: SetUp | undefined;
  /** Steps that an agent may fairly spend beyond the expert's, such as on a request that is then changed. */
  spareSteps = 0;
  readonly #used = new Set<string>();
  readonly #covered = new Map<string, number>();
  readonly #objects: ObjectStates;

  constructor(house: House, dice: Dice) {
    this.house = house;
    this.dice = dice;
    this.#objects = initialObjects(house.scene, {}, []);
    for (const object of house.scene.objects)
      if (object.parent)
        this.#covered.set(
          object.parent,
          (this.#covered.get(object.parent) ?? 0) + footprintOf(object),
        );
  }

  unused<Item extends { readonly id: string }>(items: readonly Item[]): Item[] {
    return items.filter(({ id }) => !this.#used.has(id));
  }

  use(...items: readonly { readonly id: string }[]): void {
    for (const { id } of items) this.#used.add(id);
  }

  /** Up to `count` of the items that are unused. */
  take<Item extends { readonly id: string }>(items: readonly Item[], count: number): Item[] {
    const taken = this.dice.shuffled(this.unused(items)).slice(0, count);
    this.use(...taken);
    return taken;
  }

  fits(thing: SceneObject, surface: SceneObject): boolean {
    const covered = (this.#covered.get(surface.id) ?? 0) + footprintOf(thing);
    return (
      covered <= MOST_COVERED * areaOf(surface) &&
      hasFreeSpot(this.house.scene, this.#objects, thing, surface)
    );
  }

  reserve(thing: SceneObject, surface: SceneObject): void {
    this.#covered.set(surface.id, (this.#covered.get(surface.id) ?? 0) + footprintOf(thing));
  }

  /** Reserves one of the places, other than where the thing lies. Nothing if none has space. */
  placeFor(thing: SceneObject, places = this.house.places): Named | undefined {
    const start = this.setUp[thing.id]?.on_top_of ?? thing.parent;
    const place = this.dice
      .shuffled(places)
      .find(({ id, object }) => id !== start && this.fits(thing, object));
    if (place) this.reserve(thing, place.object);
    return place;
  }

  set(id: string, state: SetUp[string]): void {
    this.setUp[id] = { ...this.setUp[id], ...state };
  }

  /** Gives the clause's id. */
  want(clause: Clause): string {
    const id = `c${this.goal.length + 1}`;
    this.goal.push({ id, ...clause });
    return id;
  }

  /** States a rule among the notes. A rule that is stated already gains these breaches. */
  rule(text: string, ...never: Breach[]): void {
    const known = this.rules.find((rule) => rule.text === text);
    if (known) known.never.push(...never);
    else {
      this.rules.push({ text, never });
      this.notes.push(text);
    }
  }
}
