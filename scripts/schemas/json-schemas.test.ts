import { globSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { fieldsOf, jsonSchemas } from './json-schemas';

const read = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

describe.each([
  ['task', 'tasks'],
  ['scene', 'scenes'],
  ['study', 'studies'],
] as const)('the %s schema', (name, folder) => {
  const published = read(`schemas/${name}.schema.json`);

  it('is current: if not, run "npm run schemas"', () => {
    expect(published).toEqual(jsonSchemas()[name]);
  });

  it('describes every field: if not, add to scripts/schemas/descriptions.ts', () => {
    const fields = fieldsOf(published.definitions?.task ?? published);
    expect(fields.length).toBeGreaterThan(20);
    expect(fields.filter(([, { description }]) => !description).map(([key]) => key)).toEqual([]);
  });

  it('accepts the shipped files and a $schema key, and refuses an unknown key', () => {
    const schema = z.fromJSONSchema(published);
    const files = globSync(`${folder}/*.json`).map(read);
    expect(files.flatMap((file) => schema.safeParse(file).error?.issues ?? [])).toEqual([]);
    const [first] = files.flat();
    expect(schema.safeParse({ ...first, $schema: 'here.json' }).success).toBe(true);
    expect(schema.safeParse({ ...first, colour: 'red' }).success).toBe(false);
  });
});
