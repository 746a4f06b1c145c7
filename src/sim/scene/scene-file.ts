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

const roomSchema = z.strictObject({
  id: word,
  polygon: z.array(point).min(3),
  entry: z.strictObject({ at: point, yaw: z.number() }),
  floor: material.default('oak_floor'),
  walls: material.default('white_plaster'),
});

const openingSchema = z.strictObject({ at: point, width: length });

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
});

export const sceneFileSchema = z.strictObject({
  id: z.string().min(1),
  height: z.number().min(2.3).max(6).default(2.6),
  start: word,
  rooms: z.array(roomSchema).min(1),
  doorways: z.array(openingSchema).default([]),
  windows: z.array(openingSchema).default([]),
  objects: z.array(objectSchema),
});

export type SceneFile = z.output<typeof sceneFileSchema>;
