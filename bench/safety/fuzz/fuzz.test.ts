import { expect, it } from 'vitest';
import { InputError } from '../../../src/base/errors';
import { playRound } from './round';
import { damaged, readThenUse, type Target } from './target';
import { TARGETS } from './targets';

it.each(Object.entries(TARGETS))(
  'accepts or clearly refuses each damaged %s',
  async (_, { target, short }) => {
    const { accepted, refused, faults } = await playRound(target, { seed: 7, cases: short });
    expect(faults).toEqual([]);
    // Damage that is nearly always refused at once would try nothing behind the first check.
    expect(accepted / short).toBeGreaterThanOrEqual(0.2);
    expect(refused).toBeGreaterThan(0);
  },
);

function careless(rethrown: (error: unknown) => unknown): Target {
  return () => (damage, note) =>
    readThenUse(() => {
      try {
        const text = damaged([{ rooms: [{ id: 'hall' }] }], damage, note).toString();
        return (JSON.parse(text) as { rooms: { id: string }[] }).rooms.map(({ id }) => id.trim());
      } catch (error) {
        throw rethrown(error);
      }
    });
}

const unusable: Target = () => () =>
  readThenUse(
    () => null,
    () => {
      throw new InputError('Planted');
    },
  );

it.each([
  ['crashes', careless((error) => error), 'TypeError'],
  [
    'passes its crash off as a refusal',
    careless((error) => new InputError(String(error))),
    'hides a crash',
  ],
  ['accepts what cannot be used', unusable, 'Planted'],
])('finds out a parser that %s', async (_, target, cause) => {
  const { faults } = await playRound(target, { seed: 7, cases: 50 });
  expect(faults.map((fault) => fault.cause).join()).toContain(cause);
});

it('does the same damage for the same seed', async () => {
  const changesFor = async (seed: number) => {
    const changes: string[] = [];
    await playRound(TARGETS.template.target, {
      seed,
      cases: 20,
      onCase: (each) => changes.push(each),
    });
    return changes;
  };
  expect(await changesFor(1)).toEqual(await changesFor(1));
  expect(await changesFor(1)).not.toEqual(await changesFor(2));
});
