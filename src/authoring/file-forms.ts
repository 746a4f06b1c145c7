/** Normalises the spelling of a task, scene or study as it was written, and then validates it against its schema. */
import type { z } from 'zod';
import type { Fault } from '../base/errors';
import { isLargerThan } from '../base/json-size';
import { MATERIAL_NAMES } from '../sim/catalogue/materials';
import { sceneFileSchema } from '../sim/scene/scene-file';
import { taskSchema } from '../sim/task/task';
import { TIERS } from '../sim/task/tiers';
import { FILE_LIMITS } from './file-limits';
import { validate } from './json-document';
import { classOrId, oneOf, snakeCase, type Speller } from './spelling';

export interface FileForm<Value = unknown> {
  readonly noun: string;
  readonly schema: z.ZodType<Value>;
  /** For the text in each field, by its key, or by `parent.key` where the key has other uses. */
  readonly values: Readonly<Record<string, Speller>>;
  /** For the fields whose own keys are names. */
  readonly keys?: Readonly<Record<string, Speller>>;
  /** The fields in which null means that the field is absent. */
  readonly blanks?: readonly string[];
}

export const TASK_FORM = {
  noun: 'task',
  schema: taskSchema,
  values: {
    tier: oneOf(TIERS),
    apartment: (name) =>
      /^apartment[\s_-]?\d$/i.test(name) ? `apartment_${name.slice(-1)}` : name,
    verification: snakeCase,
    room: snakeCase,
    count: snakeCase,
    action: snakeCase,
    target: snakeCase,
    object: classOrId,
    on_top_of: classOrId,
    inside: classOrId,
  },
  keys: { initialStates: classOrId },
  // Tasks are often kept in a table, whose empty cells are written as null.
  blanks: Object.keys(taskSchema.shape),
} satisfies FileForm;

const material = oneOf(MATERIAL_NAMES);

export const SCENE_FORM = {
  noun: 'scene',
  schema: sceneFileSchema,
  values: {
    start: snakeCase,
    'rooms.id': snakeCase,
    'objects.id': classOrId,
    on: classOrId,
    style: snakeCase,
    floor: material,
    walls: material,
    finish: material,
  },
} satisfies FileForm;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function respell(form: FileForm, value: unknown, path: PropertyKey[], faults: Fault[]): unknown {
  if (Array.isArray(value))
    return value.map((inner, index) => respell(form, inner, [...path, index], faults));
  const fields = path.filter((key) => typeof key === 'string').slice(-2);
  const spellerIn = (table: FileForm['values'] = {}): Speller =>
    Object.entries(table).find(([key]) => key === fields.at(-1) || key === fields.join('.'))?.[1] ??
    String;
  if (typeof value === 'string') return spellerIn(form.values)(value);
  if (!isObject(value)) return value;

  const spell = spellerIn(form.keys);
  const spelt = new Map<string, unknown>();
  for (const [written, inner] of Object.entries(value)) {
    const key = spell(written);
    if (spelt.has(key))
      faults.push({ path: [...path, written], message: `"${key}" stands twice, spelt two ways.` });
    spelt.set(key, respell(form, inner, [...path, written], faults));
  }
  return Object.fromEntries(spelt);
}

/** `$schema` is for editors alone. */
function withoutBlanks(form: FileForm, fields: Record<string, unknown>): unknown {
  const isBlank = (key: string): boolean => fields[key] === null && !!form.blanks?.includes(key);
  return Object.fromEntries(
    Object.entries(fields).filter(([key]) => key !== '$schema' && !isBlank(key)),
  );
}

/** Gives nothing if it adds to `faults`. */
export function readForm<Value>(
  form: FileForm<Value>,
  value: unknown,
  faults: Fault[],
): Value | undefined {
  const { valuesInOne, depth } = FILE_LIMITS;
  // A task that an agent sends has been through no file's limits, so depth is checked here too.
  if (!isObject(value) || isLargerThan(value, { values: valuesInOne, depth })) {
    const message = isObject(value)
      ? `A ${form.noun} may hold ${valuesInOne.toLocaleString('en')} values, nested ${depth} deep, and no more.`
      : `Expected one ${form.noun}, in { }${Array.isArray(value) ? `, and not a list of ${value.length}` : ''}.`;
    faults.push({ path: [], message });
    return undefined;
  }
  const before = faults.length;
  const spelt = respell(form, withoutBlanks(form, value), [], faults);
  const read = validate(form.schema, spelt, faults);
  return faults.length === before ? read : undefined;
}
