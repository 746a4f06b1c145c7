import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../authoring/testing/folder';
import { randomStream } from '../base/seeding';
import type { Message } from '../models/call';
import { Connection } from './connection';
import { packExchange } from './prompt-edits';

const words = (seed: number, count: number) => {
  const random = randomStream(seed);
  return Array.from({ length: count }, () => random().toString(36).slice(2, 8)).join(' ');
};

/** A table of calls alone, into which each prompt is packed as the next step's. */
function storeAll(prompts: Iterable<Message[]>) {
  const db = new Connection(join(scratchFolder(), 'a.db'), true);
  onTestFinished(() => db.close());
  db.script('PRAGMA foreign_keys = OFF');
  const packed = db.write(() =>
    Array.from(prompts, (messages, index) => {
      const place = { episode: 'e', step: index + 1, probe: 'planning' };
      const exchange = packExchange(db, place, {
        messages,
        reply: '',
        reasoning: null,
        rawUsage: null,
      });
      db.run(
        `INSERT INTO calls (episode, step, probe, attempt, parameters, cached, exchange) VALUES (:episode, :step, :probe, 1, '', 0, :exchange)`,
        { ...place, exchange },
      );
      return exchange;
    }),
  );
  /** In a module that has cached nothing, as another process would. */
  async function coldReader() {
    vi.resetModules();
    const { unpackExchange } = await import('./prompt-edits');
    return (step: number) =>
      unpackExchange(
        db,
        { episode: 'e', step, probe: 'planning' },
        step,
        packed[step - 1] as Buffer,
      ).messages;
  }
  const bytesAStep = (steps: number) => Buffer.concat(packed.slice(0, steps)).length / steps;
  return { db, coldReader, bytesAStep };
}

const LINES = Array.from({ length: 1000 }, (_, step) => words(step, 20));

it.each<[string, (step: number) => Message[]]>([
  ['a conversation', (step) => LINES.slice(0, step).map((content) => ({ role: 'user', content }))],
  [
    'a history between lines that change',
    (step) => [
      {
        role: 'user',
        content: [words(-step, 9), ...LINES.slice(0, step), words(step / 7, 9)].join('\n'),
      },
    ],
  ],
])('stores %s in as few bytes a step at 1,000 steps as at 100', async (_, promptAt) => {
  const { coldReader, bytesAStep } = storeAll(LINES.map((_line, index) => promptAt(index + 1)));
  expect(bytesAStep(1000) / bytesAStep(100)).toBeLessThan(1.5);
  const read = await coldReader();
  for (const step of [1000, 61, 500, 501]) expect(read(step)).toEqual(promptAt(step));
});

it('gives back any prompts, whatever changes between them', async () => {
  const line = fc.oneof(
    fc.constantFrom(words(1, 700), words(2, 700), '},', '\\n', '😀'),
    fc.string({ unit: 'binary' }),
  );
  const prompt = fc.array(fc.array(line, { maxLength: 5 }), { maxLength: 4 });
  const prompts = (await fc.sample(prompt, { seed: 1, numRuns: 150 })).map((messages) =>
    messages.map((lines) => ({ role: 'user', content: lines.join('\n') })),
  );
  const read = await storeAll(prompts).coldReader();
  for (let step = prompts.length; step > 0; step--) expect(read(step)).toEqual(prompts[step - 1]);
});

it('calls the database damaged where the prompt before an edit is gone', async () => {
  const { db, coldReader } = storeAll(
    LINES.slice(0, 61).map((_, step) => [
      { role: 'user', content: LINES.slice(0, 99 + step).join('\n') },
    ]),
  );
  db.run('DELETE FROM calls WHERE step = 60');
  const read = await coldReader();
  expect(() => read(61)).toThrow('does not match its hash');
});
