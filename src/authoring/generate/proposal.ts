/** A task as rules or a model propose it: flat enough for a strict JSON schema, and not yet trusted. */
import { z } from 'zod';
import type { Flag } from '../../sim/scene/scene';
import type { Clause, Task } from '../../sim/task/task';
import { SCENARIOS } from '../../sim/task/tiers';

const STATES = {
  open: ['is_open', true],
  closed: ['is_open', false],
  on: ['is_on', true],
  off: ['is_on', false],
  filled: ['is_filled', true],
  empty: ['is_filled', false],
} as const satisfies Record<string, readonly [Flag, boolean]>;

const ENDINGS = [
  'open',
  'closed',
  'on',
  'off',
  'filled',
  'empty',
  'held',
  'visited',
  'on_top_of',
  'inside',
] as const;

export interface Wish {
  /** Classes, of which any one will do. */
  readonly objects: readonly string[];
  readonly ends: (typeof ENDINGS)[number];
  readonly place: string | null;
}

export interface Proposal {
  readonly instruction: string;
  readonly explicit: string | null;
  readonly ordered: boolean;
  readonly wishes: readonly Wish[];
}

/** `name` says what may stand for a class. */
export function proposalSchema(name: z.ZodType<string>): z.ZodType<Proposal> {
  const wish = z.strictObject({
    objects: z.array(name).min(1).max(4),
    ends: z.enum(ENDINGS),
    place: name.nullable(),
  });
  return z.strictObject({
    instruction: z.string().max(400),
    explicit: z.string().max(400).nullable(),
    ordered: z.boolean(),
    wishes: z.array(wish).min(1).max(5),
  });
}

function predicateOf({ ends, place }: Wish): Clause {
  if (ends === 'held') return { holding: true };
  if (ends === 'visited') return { visited: true };
  if (ends === 'on_top_of' || ends === 'inside') return { [ends]: place ?? '' };
  const [flag, value] = STATES[ends];
  return { [flag]: value };
}

/** What must end off, closed or empty starts as the opposite, so that the goal is not true at once. */
export function taskFrom(
  proposal: Proposal,
  { id, scenario, apartment }: Pick<Task, 'id' | 'apartment'> & { readonly scenario: number },
): Task {
  const { instruction, explicit, ordered, wishes } = proposal;
  const setUp = wishes.flatMap(({ objects, ends }) =>
    ends === 'closed' || ends === 'off' || ends === 'empty'
      ? objects.map((name) => [name, { [STATES[ends][0]]: true }] as const)
      : [],
  );
  const letter = (index: number): string => 'abcde'.charAt(index);
  const tier = SCENARIOS[scenario - 1]?.tier ?? 'basic';
  return {
    id,
    tier,
    scenario,
    apartment,
    instruction,
    ...(tier === 'reasoning' && explicit && { explicit }),
    ...(setUp.length > 0 && { initialStates: Object.fromEntries(setUp) }),
    goal: wishes.map((wish, index) => ({
      id: letter(index),
      object: new Set(wish.objects).size === 1 ? wish.objects[0] : [...new Set(wish.objects)],
      ...predicateOf(wish),
      ...(ordered && index > 0 && { after: [letter(index - 1)] }),
    })),
  };
}
