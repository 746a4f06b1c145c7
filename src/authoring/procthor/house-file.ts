/** ProcTHOR's two formats, as far as we use them. Their other fields are passed over. */
import { z } from 'zod';
import { InputError, type Fault } from '../../base/errors';
import { isLargerThan } from '../../base/json-size';
import type { Vec3 } from '../../sim/geometry/vector';
import { coordinate } from '../../sim/scene/scene-file';
import { FILE_LIMITS } from '../file-limits';
import { readJson, validate, type JsonDocument } from '../json-document';

const position = z.object({ x: coordinate, y: coordinate, z: coordinate });
/** Whole turns are taken off, so that sums of angles stay finite. */
const angle = z
  .number()
  .transform((degrees) => (Math.abs(degrees) > 720 ? degrees % 360 : degrees));
const rotation = z.object({ x: angle, y: angle, z: angle });

/** An invalid material is ignored, since it only affects appearance. */
const material = z
  .object({
    name: z.string().optional(),
    color: z.object({ r: z.number(), g: z.number(), b: z.number() }).optional(),
  })
  .optional()
  .catch(undefined);

const objectSchema = z.object({
  id: z.string(),
  assetId: z.string(),
  position,
  rotation: rotation.default({ x: 0, y: 0, z: 0 }),
  get children() {
    return z.array(objectSchema).nullish();
  },
});

const holeSchema = z.object({
  id: z.string(),
  wall0: z.string(),
  /** Its x is a distance along the wall. */
  holePolygon: z
    .array(z.object({ x: z.number(), y: z.number() }))
    .min(2)
    .max(200),
});

const houseSchema = z.object({
  rooms: z
    .array(
      z.object({
        id: z.string(),
        roomType: z.string().default('Room'),
        floorPolygon: z.array(position).min(3).max(200),
        floorMaterial: material,
      }),
    )
    .min(1)
    .max(50),
  walls: z
    .array(
      z.object({
        id: z.string(),
        roomId: z.string().nullish(),
        polygon: z.array(position).min(3).max(200),
        empty: z.boolean().nullish(),
        material,
      }),
    )
    .max(2000),
  doors: z.array(holeSchema).max(500).nullish(),
  windows: z.array(holeSchema).max(500).nullish(),
  objects: z.array(objectSchema).nullish(),
  metadata: z.object({ agent: z.object({ position, rotation }).nullish() }).nullish(),
});

export type House = z.output<typeof houseSchema>;
export type HouseObject = z.output<typeof objectSchema>;

/** In metres. No more fits on the plan, and a counter becomes a unit for each 1.5 m. */
const side = z.number().min(0).max(100);
const databaseSchema = z.record(
  z.string(),
  z.array(z.object({ assetId: z.string(), boundingBox: z.object({ x: side, y: side, z: side }) })),
);

/** By asset id. */
export type AssetDatabase = ReadonlyMap<string, { readonly type: string; readonly size: Vec3 }>;

const MOST_FAULTS = 5;

/** A file of another kind has a fault in every line, and the first few say enough. */
export function refusal(
  heading: string,
  source: JsonDocument,
  faults: readonly Fault[],
): InputError {
  const rest = faults.length - MOST_FAULTS;
  return new InputError(
    [
      heading,
      ...faults.slice(0, MOST_FAULTS).map((fault) => source.explain(fault)),
      ...(rest > 0 ? [`And ${rest} more.`] : []),
    ].join('\n'),
  );
}

function checked<Value>(schema: z.ZodType<Value>, source: JsonDocument, heading: string): Value {
  const values = FILE_LIMITS.valuesInAHouse;
  const faults: Fault[] = isLargerThan(source.value, { values })
    ? [{ path: [], message: `It holds more than ${values.toLocaleString('en')} values.` }]
    : [];
  const value = faults.length > 0 ? undefined : validate(schema, source.value, faults);
  if (value === undefined) throw refusal(heading, source, faults);
  return value;
}

export function houseIn(file: string, source: JsonDocument): House {
  return checked(houseSchema, source, `${file} is not a ProcTHOR house of schema 1.0.0.`);
}

export function readAssetDatabase(file: string): AssetDatabase {
  const database = checked(
    databaseSchema,
    readJson(file),
    `${file} is not ProcTHOR's asset database.`,
  );
  return new Map(
    Object.entries(database).flatMap(([type, assets]) =>
      assets.map(({ assetId, boundingBox: { x, y, z } }) => [assetId, { type, size: [x, y, z] }]),
    ),
  );
}
