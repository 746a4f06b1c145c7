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

const wishSchema = z.strictObject({
  objects: z.array(z.string()).min(1).max(4),
  ends: z.enum([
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
  ]),
  place: z.string().nullable(),
});
export type Wish = z.infer<typeof wishSchema>;

export const proposalSchema = z.strictObject({
  instruction: z.string().max(400),
  explicit: z.string().max(400).nullable(),
  ordered: z.boolean(),
  wishes: z.array(wishSchema).min(1).max(5),
});
export type Proposal = z.infer<typeof proposalSchema>;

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
  { id, scenario, apartment }: Pick<Task, 'id' | 'scenario' | 'apartment'>,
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
      object: wish.objects.length === 1 ? wish.objects[0] : wish.objects,
      ...predicateOf(wish),
      ...(ordered && index > 0 && { after: [letter(index - 1)] }),
    })),
  };
}
