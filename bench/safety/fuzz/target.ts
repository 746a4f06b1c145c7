import { readFileSync } from 'node:fs';
import { InputError, messageOf } from '../../../src/base/errors';
import { issuesOf } from '../../../src/service/api/issues';
import { corruptBytes } from './corrupt-bytes';
import { pick, type Damage, type Note } from './damage';
import { editValue } from './edit-value';
import { textOf, type Json } from './oddities';

/** The message of a refusal, or null for an input that was accepted. */
export type RefusalMessage = string | null;

/** Gives one damaged input to the product, and uses what was accepted. Whatever it throws is a fault. */
export type Attempt = (damage: Damage, note: Note) => RefusalMessage | Promise<RefusalMessage>;

export interface Bench {
  /** Removed after the round. */
  readonly folder: string;
  readonly after: (cleanUp: () => unknown) => void;
}

export type Target = (bench: Bench) => Attempt | Promise<Attempt>;

export function asJson(value: unknown): Json {
  return JSON.parse(JSON.stringify(value)) as Json;
}

export function readDocument(file: string): Json {
  return JSON.parse(readFileSync(file, 'utf8')) as Json;
}

/** One of the documents, damaged. */
export function damaged(documents: readonly Json[], damage: Damage, note: Note): Buffer {
  note(`document ${damage.document % documents.length}`);
  const value = editValue(pick(documents, damage.document), damage.edits, documents, note);
  return corruptBytes(textOf(value), damage.corruptions, note);
}

/** Only reading may refuse: once `read` has accepted the input, any error of `use` is a fault. */
export async function readThenUse<Value>(
  read: () => Value | Promise<Value>,
  use: (value: Value) => unknown = () => undefined,
): Promise<RefusalMessage> {
  let value: Value;
  try {
    value = await read();
  } catch (error) {
    if (error instanceof InputError || issuesOf(error).length > 0) return messageOf(error);
    throw error;
  }
  await use(value);
  return null;
}
