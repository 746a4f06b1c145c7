import { z } from 'zod';
import { MATERIAL_NAMES } from '../catalogue/materials';

/** Bounded, since the walking grid covers the whole plan. */
export const coordinate = z.number().min(-50).max(50);
const point = z.tuple([coordinate, coordinate]);
const length = z.number().min(0.3).max(10);
const material = z.enum(MATERIAL_NAMES);
const word = z
  .string()
  .regex(/^[a-z][a-z0-9_]*$/, 'Expected a lower-case name such as "living_room"');

const side = z.number().min(0.002).max(10);
const level = z.number().min(0).max(6);
const stance = z.strictObject({ at: point, yaw: z.number() });

const roomSchema = z.strictObject({
  id: word,
  polygon: z.array(point).min(3).max(200),
  entry: stance,
  floor: material.default('oak_floor'),
  walls: material.default('white_plaster'),
});

const openingSchema = z.strictObject({ at: point, width: length });

const windowSchema = openingSchema.extend({ sill: level.optional(), lintel: level.optional() });

/** A part of a shared edge with no wall at all, as in an open plan. */
const joinSchema = z.strictObject({ from: point, to: point });

const objectSchema = z.strictObject({
  id: z.string().regex(/^[a-z][a-z_]*_\d+$/, 'Expected a class and a number, such as "cup_1"'),
  /** With `on`, `at` and `yaw` are taken from the middle of that surface, in its frame. */
  on: z.string().optional(),
  at: point,
  yaw: z.number().default(0),
  style: z.string().optional(),
  finish: material.optional(),
  width: length.optional(),
  depth: length.optional(),
  /** The width, height and depth to which it is resized, with its parts. */
  size: z.tuple([side, side, side]).optional(),
  /** The height of its underside. */
  elevation: level.optional(),
  /** It has a name of its own in place of a class, and is an anchor. */
  scenery: z.boolean().optional(),
});

/** The lists are bounded far above any house, since building a scene takes more than linear time. */
export const sceneFileSchema = z.strictObject({
  id: z.string().min(1),
  height: z.number().min(2.3).max(6).default(2.6),
  start: word,
  startAt: stance.optional(),
  rooms: z.array(roomSchema).min(1).max(100),
  doorways: z.array(openingSchema).max(500).default([]),
  joins: z.array(joinSchema).max(500).default([]),
  windows: z.array(windowSchema).max(500).default([]),
  objects: z.array(objectSchema).max(2000),
});

export type SceneFile = z.output<typeof sceneFileSchema>;
export type ObjectEntry = SceneFile['objects'][number];
