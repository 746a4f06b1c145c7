/** A frozen scene from outside. The simulator and the viewport take all of it on trust, so all of it is checked. */
import { z } from 'zod';
import { coversTooMuch, TOO_MUCH_FLOOR } from '../../sim/scene/floor-limit';
import { AFFORDANCES, type Scene } from '../../sim/scene/scene';
import { coordinate } from '../../sim/scene/scene-file';

/** The plan is 100 m across, and a wall may run along its diagonal. */
const metres = z.number().min(-200).max(200);
const degrees = z.number().min(-1e4).max(1e4);
const name = z.string().regex(/^[a-z][a-z0-9_]*$/, 'Expected a name in lower case');

export const point = z.tuple([metres, metres]);
export const vector = z.tuple([metres, metres, metres]);
export const pose = z.object({ x: metres, z: metres, yaw: degrees, pitch: degrees });
export const flags = z.object({
  is_open: z.boolean().optional(),
  is_on: z.boolean().optional(),
  is_filled: z.boolean().optional(),
});

const shape = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('box'), size: vector, cornerRadius: metres.optional() }),
  z.object({
    kind: z.literal('cylinder'),
    radius: metres,
    topRadius: metres.optional(),
    height: metres,
  }),
  z.object({ kind: z.literal('ellipsoid'), radii: vector }),
  z.object({ kind: z.literal('lathe'), profile: z.array(point).min(2).max(1000) }),
  z.object({ kind: z.literal('tube'), path: z.array(vector).min(2).max(1000), radius: metres }),
]);

const primitive = z.object({
  shape,
  position: vector,
  rotation: z.tuple([degrees, degrees, degrees]).optional(),
  material: name,
  materialWhenOn: name.optional(),
  shownWhen: z.enum(['is_on', 'is_filled']).optional(),
});

const half = metres.min(0);
const collider = z.object({
  position: vector,
  rotation: z
    .tuple([z.number(), z.number(), z.number(), z.number()])
    .refine((parts) => Math.abs(Math.hypot(...parts) - 1) < 0.01, 'Expected a unit quaternion'),
  halfSize: z.tuple([half, half, half]),
  transparent: z.literal(true).optional(),
});

const primitives = z.array(primitive).max(20_000);
const colliders = z.array(collider).max(20_000);

const object = z.object({
  id: name,
  class: name,
  affordance: z.enum(AFFORDANCES),
  portable: z.boolean(),
  drains: z.literal(true).optional(),
  room: name,
  parent: name.nullable(),
  partOf: name.nullable(),
  enclosedBy: name.optional(),
  movesWith: name.optional(),
  position: vector,
  yaw: degrees,
  primitives,
  colliders: colliders.min(1),
  bounds: z
    .object({ min: vector, max: vector })
    .refine(
      ({ min, max }) => min.every((low, axis) => low <= (max[axis] ?? low)),
      'Its ends are swapped',
    ),
  joint: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('hinge'), axis: z.enum(['x', 'y', 'z']), pivot: vector, degrees }),
      z.object({ kind: z.literal('slide'), offset: vector }),
    ])
    .optional(),
  surface: z.object({ centre: vector, size: z.tuple([metres.max(20), metres.max(20)]) }).optional(),
  light: z.object({ position: vector, color: z.string(), intensity: z.number() }).optional(),
  state: flags,
});

const room = z.object({
  id: name,
  polygon: z
    .array(z.tuple([coordinate, coordinate]))
    .min(3)
    .max(200),
  adjacent: z.array(name).max(100),
  entry: pose,
  floor: name,
  ceiling: name,
});

const wall = z.object({
  room: name,
  from: point,
  to: point,
  inward: point,
  openings: z
    .array(z.object({ kind: z.enum(['doorway', 'window']), from: point, to: point }))
    .max(1500),
  primitives,
  colliders,
});

const material = z.object({
  color: z.string().regex(/^#[\da-f]{6}$/i),
  roughness: z.number(),
  metalness: z.number().optional(),
  texture: z.enum(['wood', 'planks', 'tile', 'fabric', 'stone', 'brushed', 'plaster']).optional(),
  opacity: z.number().optional(),
  glow: z.number().optional(),
});

/** The first name that leads nowhere or stands twice, in words. */
function brokenLink({ start, rooms, walls, objects, materials }: Scene): string | undefined {
  const roomIds = new Set(rooms.map(({ id }) => id));
  if (roomIds.size < rooms.length) return 'A room stands twice.';
  const lostRoom = [
    start,
    ...rooms.flatMap(({ adjacent }) => adjacent),
    ...[...walls, ...objects].map((each) => each.room),
  ].find((id) => !roomIds.has(id));
  if (lostRoom) return `It has no room "${lostRoom}".`;

  const lostMaterial = [
    ...rooms.flatMap(({ floor, ceiling }) => [floor, ceiling]),
    ...[...walls, ...objects]
      .flatMap((owner) => owner.primitives)
      .flatMap((each) => [each.material, each.materialWhenOn]),
  ].find((key) => key !== undefined && !Object.hasOwn(materials, key));
  if (lostMaterial) return `It has no material "${lostMaterial}".`;

  // Each object refers only to earlier ones, so no chain of parts or supports leads in a circle.
  const earlier = new Set<string>();
  for (const { id, parent, partOf, enclosedBy, movesWith } of objects) {
    if (earlier.has(id)) return `${id} stands twice.`;
    const lost = [parent, partOf, enclosedBy, movesWith].find((link) => link && !earlier.has(link));
    if (lost) return `${id} refers to "${lost}", which is not listed before it.`;
    earlier.add(id);
  }
  return undefined;
}

export const sceneShape: z.ZodType<Scene> = z
  .object({
    id: z.string(),
    height: metres.positive(),
    start: name,
    startPose: pose.optional(),
    rooms: z.array(room).min(1).max(100),
    walls: z.array(wall).max(20_000),
    objects: z.array(object).max(50_000),
    materials: z.record(z.string(), material),
  })
  .superRefine((scene, context) => {
    const message = coversTooMuch(scene.rooms) ? TOO_MUCH_FLOOR : brokenLink(scene);
    if (message) context.addIssue({ code: 'custom', path: ['scene'], message });
  });
