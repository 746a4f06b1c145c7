/** Turns a scene file's list of objects into scene objects, each followed by its parts. */
import type { Fault } from '../../base/errors';
import { didYouMean } from '../../base/nearest-name';
import { classTraits } from '../catalogue/classes';
import type { Model, Part } from '../catalogue/model';
import { wrapDegrees } from '../geometry/angles';
import { contains } from '../geometry/polygon';
import { toWorld, upright } from '../geometry/transform';
import { add, onPlan, quantise, quantiseVector } from '../geometry/vector';
import { boxOf } from './bounds';
import { boundsOf, collidersOf, primitivesOf } from './colliders';
import { classOf, modelOf, type EntryFault } from './model-of';
import type { SceneObject } from './scene';
import type { ObjectEntry, SceneFile } from './scene-file';

type Site = Pick<SceneObject, 'room' | 'position' | 'yaw'>;
type Links = Pick<SceneObject, 'parent' | 'partOf' | 'enclosedBy' | 'movesWith'>;

function build(id: string, name: string, model: Model, placement: Site & Links): SceneObject {
  const { affordance, portable, drains, flags } = classTraits(name);
  const bounds = boundsOf(model.pieces);
  return {
    id,
    class: name,
    affordance,
    portable,
    ...(drains && { drains }),
    ...placement,
    primitives: primitivesOf(model.pieces),
    colliders: portable ? [boxOf(bounds)] : collidersOf(model.pieces),
    bounds,
    ...(model.joint && { joint: model.joint }),
    ...(model.surface && { surface: model.surface }),
    ...(model.light && { light: model.light }),
    state: flags,
  };
}

export function furnish(file: SceneFile, faults: Fault[]): SceneObject[] {
  const objects = new Map<string, SceneObject>();
  const partCounts = new Map<string, number>();

  function addPart(part: Part, site: Site, links: Omit<Links, 'parent'>): void {
    const number = (partCounts.get(part.class) ?? 0) + 1;
    partCounts.set(part.class, number);
    const id = `${part.class}_${number}`;
    objects.set(id, build(id, part.class, part, { ...site, parent: null, ...links }));
    for (const inner of part.encloses ?? []) {
      const carried = part.joint?.kind === 'slide' && { partOf: id, movesWith: id };
      addPart(inner, site, { partOf: links.partOf, enclosedBy: id, ...carried });
    }
  }

  function addEntry(entry: ObjectEntry): EntryFault | undefined {
    const name = classOf(entry);
    const support = entry.on === undefined ? undefined : objects.get(entry.on);
    const base = support?.surface ? quantise(support.position[1] + support.surface.centre[1]) : 0;
    const model = modelOf(entry, file.height - base);
    if (Array.isArray(model)) return model;
    if (objects.has(entry.id)) return ['id', `"${entry.id}" is used twice.`];

    let position = quantiseVector([entry.at[0], 0, entry.at[1]]);
    let yaw = entry.yaw;
    if (entry.on !== undefined) {
      if (!support?.surface) {
        const surfaces = [...objects.values()].filter(({ surface }) => surface).map(({ id }) => id);
        return [
          'on',
          `No surface "${entry.on}" is listed before it.${didYouMean(entry.on, surfaces)}`,
        ];
      }
      if (entry.elevation !== undefined) {
        return ['elevation', 'With "on", the surface gives the height.'];
      }
      const { centre, size } = support.surface;
      if (Math.abs(entry.at[0]) > size[0] / 2 || Math.abs(entry.at[1]) > size[1] / 2) {
        return [
          'at',
          `It lies off ${support.id}. With "on", "at" is measured from the middle of the surface.`,
        ];
      }
      if (support.movesWith && !classTraits(name).portable && !entry.scenery) {
        return ['on', 'Only scenery and what can be picked up may lie in a drawer.'];
      }
      position = quantiseVector(
        toWorld(upright(support.position, support.yaw), add(centre, position)),
      );
      yaw += support.yaw;
    }
    const room = file.rooms.find(({ polygon }) => contains(polygon, onPlan(position)));
    if (!room) return ['at', 'It lies in no room.'];

    const site = { room: room.id, position, yaw: wrapDegrees(yaw) };
    const carried = entry.scenery && support?.movesWith && { movesWith: support.movesWith };
    objects.set(
      entry.id,
      build(entry.id, name, model, { ...site, parent: entry.on ?? null, partOf: null, ...carried }),
    );
    for (const part of model.parts ?? []) addPart(part, site, { partOf: entry.id });
    return undefined;
  }

  file.objects.forEach((entry, index) => {
    const fault = addEntry(entry);
    if (fault) faults.push({ path: ['objects', index, fault[0]], message: fault[1] });
  });
  return [...objects.values()];
}
