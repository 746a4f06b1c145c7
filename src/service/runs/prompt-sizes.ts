/** How large an agent's prompts are, from dry runs. */
import type { AgentSpec } from '../../agents/design';
import { mean } from '../../analysis/statistics';
import type { ProvedTask } from '../../authoring/prove-task';
import { tokenCounter, type TokenCount } from '../../models/token-count';
import { limitsUnder } from '../../records/settings/limits';
import { dryRun, type DryCall, type DryRun } from './dry-run';

export type CountedCall = DryCall & TokenCount;

const LONGEST_DRY_RUN = 60;

export async function countedDryRuns(
  run: DryRun,
  tasks: readonly ProvedTask[],
  steps = LONGEST_DRY_RUN,
): Promise<CountedCall[]> {
  const count = await tokenCounter();
  const calls: CountedCall[] = [];
  for (const task of tasks)
    for (const call of await dryRun(
      run,
      task,
      Math.min(steps, limitsUnder(run.limits, task.task).maxSteps),
    ))
      calls.push({ ...call, ...count(call) });
  return calls;
}

/** The tokens of a conversation's call at a step, from 1. */
export type Growth = (step: number) => TokenCount;

/** Past the dry run's last step, a prompt grows at its mean rate until the window is full. */
export function growthOf(calls: readonly CountedCall[], { options }: AgentSpec): Growth {
  const reply = mean(calls.map((call) => call.reply)) ?? 0;
  const sizes = [...Map.groupBy(calls, ({ step }) => step).values()].map(
    (same) => mean(same.map(({ prompt }) => prompt)) ?? 0,
  );
  const [first = 0, last = 0] = [sizes[0], sizes.at(-1)];
  const rate = (last - first) / Math.max(1, sizes.length - 1);
  const full = (options.historyWindow ?? Infinity) + 1;
  return (step) => ({
    prompt: sizes[step - 1] ?? last + rate * Math.max(0, Math.min(step, full) - sizes.length),
    reply,
  });
}
