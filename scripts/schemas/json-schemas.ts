import { z } from 'zod';
import { studySchema } from '../../src/service/studies/study';
import { ACTION_NAMES } from '../../src/sim/actions/table';
import { CLASS_NAMES } from '../../src/sim/catalogue/classes';
import { sceneFileSchema } from '../../src/sim/scene/scene-file';
import { taskSchema } from '../../src/sim/task/task';
import { SCENE_FIELDS, STUDY_FIELDS, TASK_FIELDS, type Descriptions } from './descriptions';

type Schema = z.core.JSONSchema.JSONSchema;

/** The newest draft that editors support in full. */
const DRAFT = 'http://json-schema.org/draft-07/schema#';

function schemasIn(...slots: unknown[]): Schema[] {
  return slots.flat().filter((slot): slot is Schema => typeof slot === 'object' && slot !== null);
}

/** Every field at any depth, as `parent.key`, or as `.key` at the top. */
export function fieldsOf(schema: Schema, parent = ''): [name: string, field: Schema][] {
  const own = Object.entries(schema.properties ?? {}).flatMap(([key, slot]) =>
    schemasIn(slot).flatMap((field): [string, Schema][] => [
      [`${parent}.${key}`, field],
      ...fieldsOf(field, key),
    ]),
  );
  const inner = schemasIn(schema.items, schema.anyOf, schema.oneOf, schema.additionalProperties);
  return [...own, ...inner.flatMap((each) => fieldsOf(each, parent))];
}

/** What may be written in a file, so a field with a default is optional. */
function described(source: z.ZodObject, descriptions: Descriptions): Schema {
  const withKey = source.extend({ $schema: z.string().optional() });
  const schema = z.toJSONSchema(withKey, { target: 'draft-7', io: 'input' });
  // A copy, since fields that share a zod schema may share an object.
  const { $schema: _, ...copy } = JSON.parse(JSON.stringify(schema)) as Schema;
  for (const [name, field] of fieldsOf(copy)) {
    const description = descriptions[name] ?? descriptions[name.replace(/^.*\./, '')];
    if (description) field.description = description;
  }
  return copy;
}

/** Names for an editor to offer. Others are valid too, such as ids. */
function offerNames(task: Schema): Schema {
  const className = { $ref: '#/definitions/name' };
  for (const [name, field] of fieldsOf(task)) {
    if (name === 'requiredActions.action') field.examples = [...ACTION_NAMES];
    else if (/^(goal|anyOf)\.(object|on_top_of|inside)$/.test(name))
      field.anyOf = [className, { type: 'array', minItems: 1, items: className }];
  }
  return task;
}

/** zod reads a bare name as `{ model }` in a step that JSON Schema cannot see. */
function allowBareModels(study: Schema): Schema {
  for (const models of schemasIn(study.properties?.models))
    models.items = { anyOf: [{ type: 'string', minLength: 1 }, ...schemasIn(models.items)] };
  return study;
}

export function jsonSchemas(): Record<'task' | 'scene' | 'study', Schema> {
  const task = { $ref: '#/definitions/task' };
  return {
    task: {
      $schema: DRAFT,
      title: 'PRISM task file',
      description: 'One task, or a list of them.',
      anyOf: [task, { type: 'array', minItems: 1, items: task }],
      definitions: {
        task: offerNames(described(taskSchema, TASK_FIELDS)),
        name: { type: 'string', minLength: 1, examples: [...CLASS_NAMES] },
      },
    },
    scene: {
      $schema: DRAFT,
      title: 'PRISM scene file',
      description: 'A floor plan with objects. Lengths are in metres, and angles in degrees.',
      ...described(sceneFileSchema, SCENE_FIELDS),
    },
    study: {
      $schema: DRAFT,
      title: 'PRISM study file',
      description: 'Models × presets × tasks × repeats. Each model with each preset is one run.',
      ...allowBareModels(described(studySchema.partial({ name: true }), STUDY_FIELDS)),
    },
  };
}
