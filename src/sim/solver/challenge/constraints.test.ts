import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { satisfy, type Literal } from './constraints';

const [VARIABLES, VALUES] = [
  ['a', 'b', 'c', 'd'],
  ['x', 'y', 'z'],
];
const EVERY_ASSIGNMENT = VARIABLES.reduce(
  (partial, variable) =>
    partial.flatMap((each) => VALUES.map((value) => new Map(each).set(variable, value))),
  [new Map<string, string>()],
);

it('finds an assignment exactly when trying every one does', async () => {
  const literal = fc.tuple(
    fc.constantFrom(...VARIABLES),
    fc.subarray(VALUES, { minLength: 1, maxLength: 2 }),
  );
  const combination = fc.uniqueArray(literal, {
    minLength: 1,
    maxLength: 3,
    selector: ([variable]) => variable,
  });
  const answers = new Set<boolean>();
  await fc.assert(
    fc.property(
      fc.array(combination, { minLength: 4, maxLength: 16 }),
      (forbidden: Literal[][]) => {
        const keeps = (assignment: ReadonlyMap<string, string>) =>
          !forbidden.some((literals) =>
            literals.every(([variable, values]) => values.includes(assignment.get(variable) ?? '')),
          );
        const found = satisfy({
          domains: new Map(VARIABLES.map((variable) => [variable, VALUES])),
          forbidden,
        });
        const exists = EVERY_ASSIGNMENT.some(keeps);
        answers.add(exists);
        expect(typeof found === 'string' ? found : keeps(found)).toBe(exists || 'none');
      },
    ),
    { seed: 1, numRuns: 200 },
  );
  expect(answers.size).toBe(2);
});
