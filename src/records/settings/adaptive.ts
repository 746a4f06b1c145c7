/** The settings of an adaptive run, which makes its own tasks. A study has none of them. */
import { z } from 'zod';
import type { Given, SettingTable } from '../../base/setting';
import { FAMILIES, type Family } from '../../sim/task/tiers';

const DEFAULT_BUDGET = 30;

export const ADAPTIVE_SETTINGS = {
  adaptive: {
    schema: z
      .array(z.enum(FAMILIES, `Expected some of ${FAMILIES.join(', ')}`))
      .min(1, 'Choose at least one family'),
    input: 'list',
    label: 'Families',
    help: 'generate challenge tasks of these families, and climb to the level of 50% success',
  },
  budget: {
    schema: z.int().min(2).max(1000),
    input: 'integer',
    label: 'Budget',
    help: 'the most episodes of each family',
    unset: String(DEFAULT_BUDGET),
  },
} as const satisfies SettingTable;

type Asked = Given<typeof ADAPTIVE_SETTINGS>;

export function climbOf({
  adaptive,
  budget = DEFAULT_BUDGET,
}: Asked): { families: Family[]; budget: number } | undefined {
  return adaptive && { families: FAMILIES.filter((family) => adaptive.includes(family)), budget };
}

/** The settings that do not go with an adaptive run, or need one. */
export function adaptiveFaults(
  settings: Asked & {
    tasks: string;
    repeats: number;
    only?: string | undefined;
    shard?: string | undefined;
  },
): [name: string, message: string][] {
  const { adaptive, budget, tasks, only, shard, repeats } = settings;
  if (!adaptive)
    return budget === undefined ? [] : [['budget', 'Only an adaptive run has a budget']];
  const isGiven = { tasks: tasks !== 'all', only: !!only, shard: !!shard, repeats: repeats > 1 };
  return Object.entries(isGiven)
    .filter(([, given]) => given)
    .map(([name]) => [name, 'An adaptive run makes its own tasks, and plays each once']);
}
