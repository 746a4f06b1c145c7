import type { GoalClause } from '../../../../src/sim/goal/goal';
import type { Scene, SceneObject } from '../../../../src/sim/scene/scene';
import type { Simulation } from '../../../../src/sim/simulation';
import { getObject, lineage } from '../../../../src/sim/world/frames';

// prettier-ignore
const FAMILIES = [
  'bed couch armchair', 'armchair desk_chair dining_chair stool ottoman bench',
  'desk dining_table coffee_table console_table', 'nightstand end_table coffee_table',
  'dresser wardrobe sideboard', 'sideboard bar_cabinet tv_stand wall_cabinet bookshelf',
  'bathtub shower_stall sink', 'mirror picture', 'coat_rack towel_rack', 'wall_clock alarm_clock',
  'microwave oven toaster stove', 'dishwasher washing_machine', 'kettle coffee_maker blender',
  'ceiling_lamp floor_lamp desk_lamp table_lamp', 'fan air_conditioner heater', 'fan range_hood',
  'tv computer game_console', 'radio speaker', 'faucet shower', 'microwave_door oven_door',
  'dishwasher_door washing_machine_door', 'trash_can_lid toilet_cover',
  'bar_cabinet_door cabinet_door sideboard_door wardrobe_door', 'cup glass jug bowl',
  'bottle wine_bottle milk', 'vase jug pitcher', 'plate bowl pan', 'apple banana bread',
  'book notebook', 'blanket towel pillow', 'pillow teddy_bear',
  'remote_control game_controller phone', 'mouse keyboard', 'keys wallet', 'soap shampoo',
  'soap sponge', 'toothbrush hairbrush', 'white_king black_king white_queen white_bishop',
].map((family) => family.split(' '));

export function areAlike(a: SceneObject, b: SceneObject): boolean {
  return (
    a.class === b.class ||
    FAMILIES.some((family) => family.includes(a.class) && family.includes(b.class))
  );
}

function wholeOf(scene: Scene, object: SceneObject): SceneObject {
  return lineage(scene, object).at(-1) ?? object;
}

/** The ids of these objects, with the rest of any furniture that they belong to. */
export function piecesOf(scene: Scene, objects: readonly SceneObject[]): string[] {
  const wholes = new Set(objects.map((object) => wholeOf(scene, object)));
  return scene.objects.filter((object) => wholes.has(wholeOf(scene, object))).map(({ id }) => id);
}

export function placesOf(scene: Scene, { predicate }: GoalClause): SceneObject[] {
  const surfaces = 'surfaces' in predicate ? predicate.surfaces : [];
  return [...new Set(surfaces.map((id) => wholeOf(scene, getObject(scene, id))))];
}

export function goalObjects({ scene, goal }: Simulation): SceneObject[] {
  return goal.clauses.flatMap((clause) => [...clause.candidates, ...placesOf(scene, clause)]);
}

/** What a reader would take for neither the goal's object nor a mistake for it. */
export function bystanders(simulation: Simulation): SceneObject[] {
  const { scene } = simulation;
  const wanted = goalObjects(simulation);
  const alike = scene.objects.filter((object) => wanted.some((each) => areAlike(each, object)));
  const telling = new Set(piecesOf(scene, alike));
  return scene.objects.filter(({ id }) => !telling.has(id));
}
