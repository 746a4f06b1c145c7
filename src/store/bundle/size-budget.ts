/**
 * Weighs what a bundle unpacks to, before any of it is parsed. Its calls are compressed twice over, and a row
 * may name the same content many times, so a file of a few kilobytes could otherwise fill the memory.
 */
import { z } from 'zod';
import { clipped, InputError } from '../../base/errors';
import type { Connection } from '../connection';
import { textsOf } from '../exchanges';
import { DamagedData } from '../faults';
import { editIn } from '../prompt-edits';
import type { Parameters } from '../sql';
import { rowsWhere, type BundledTable } from './rows';

const MB = 2 ** 20;

/** In bytes: about what a parsed value takes, beside its text. */
const VALUE = 100;

/** Of what is in memory at once: a line, a scene, an episode, or a run's list of episodes. */
const HEAVIEST = 500 * MB;

/** The whole may weigh `HEAVIEST`, and this many times the file's size. */
const GROWTH = 10_000;

/** A prompt before format 7: for each message, its role and the hashes of its paragraphs. */
const oldPromptSchema = z.array(z.array(z.string()));

/** Its length, and `VALUE` for each value that it would have as JSON. */
function weightOf(text: string): number {
  let values = 0;
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') isQuoted = !isQuoted;
    else if (mark === '\\') at++;
    else if (!isQuoted && (mark === ',' || mark === '[' || mark === '{')) values++;
  }
  return text.length + VALUE * values;
}

function tooHeavy(what: string): InputError {
  return new InputError(`${what} unpacks to more than ${HEAVIEST / MB} MB.`);
}

export function weighLine(line: string, number: number): void {
  const mayBeHeavy = line.length * (VALUE + 1) > HEAVIEST;
  if (mayBeHeavy && weightOf(line) > HEAVIEST) throw tooHeavy(`Line ${number}`);
}

/** Each method throws an `InputError` as soon as a limit is passed. */
export class SizeBudget {
  /** By hash. */
  readonly #contents = new Map<unknown, number>();
  readonly #owners = new Map<string, number>();
  #left: number;

  constructor(fileBytes: number) {
    this.#left = HEAVIEST + GROWTH * fileBytes;
  }

  addRow(table: BundledTable, row: Parameters): void {
    const weight = Object.values(row).reduce<number>(
      (total, cell) => total + (typeof cell === 'string' ? weightOf(cell) : VALUE),
      0,
    );
    if (table === 'contents') this.#contents.set(row.hash, weight);
    const owner =
      table === 'contents'
        ? `The content ${String(row.hash)}`
        : 'episode' in row
          ? `Episode ${String(row.episode)}`
          : 'run' in row
            ? `Run ${String(row.run)}`
            : `The table of ${table}`;
    this.#add(owner, weight);
  }

  /** Call it once every row has been added, and before `db` is migrated. It also proves each chain of calls whole. */
  addCalls(db: Connection): void {
    for (const { episode } of db.all<{ episode: string }>('SELECT DISTINCT episode FROM calls')) {
      const owner = `Episode ${episode}`;
      const calls = rowsWhere(db, 'calls', 'episode = :episode ORDER BY rowid', { episode });
      try {
        for (const weight of this.#weightsOf(episode, calls)) this.#add(owner, weight);
      } catch (error) {
        if (!(error instanceof DamagedData || error instanceof SyntaxError)) throw error;
        throw new DamagedData(`${clipped(owner, 60)}: ${error.message}`);
      }
    }
  }

  *#weightsOf(episode: string, calls: readonly Parameters[]): Generator<number> {
    for (const { parameters, image, prompt = '[]' } of calls) {
      const messages: unknown = JSON.parse(String(prompt));
      if (!z.validate(oldPromptSchema, messages))
        throw new DamagedData('A prompt is not a list of messages.');
      for (const hash of [parameters, image, ...messages.flat()])
        yield this.#contents.get(hash) ?? 0;
    }
    const packed = calls.flatMap(({ step, exchange }) =>
      exchange instanceof Buffer ? { step: Number(step), exchange } : [],
    );
    for (const { step, text } of textsOf(episode, packed)) {
      yield weightOf(text.toString('latin1'));
      // An edited prompt is in memory only with the others of its step.
      const edit = editIn(JSON.parse(text.toString()));
      if (edit) this.#add(`Step ${step} of episode ${episode}`, edit.length);
    }
  }

  #add(owner: string, weight: number): void {
    const total = (this.#owners.get(owner) ?? 0) + weight;
    this.#owners.set(owner, total);
    if (total > HEAVIEST) throw tooHeavy(clipped(owner, 60));
    this.#left -= weight;
    if (this.#left < 0)
      throw new InputError(
        `It unpacks to more than ${GROWTH.toLocaleString('en')} times its size.`,
      );
  }
}
