/** Whether an agent's prompts fit the context that its server gives. */
import type { AgentSpec } from '../../agents/design';
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { formatNumber } from '../../base/format';
import { tokenCounter, type TokenCount } from '../../models/token-count';
import { settingAtFault } from '../../records/settings/freeze';
import type { RunSettings } from '../../records/settings/schema';
import { dryRun, spread, type DryCall } from './dry-run';

/** Small models' tokenizers need about a fifth more tokens than `o200k_base`, and a reply needs room too. */
const MARGIN = { share: 1.2, tokens: 100 } as const;

/** No default prompt comes near this, so a larger context is not worth a dry run. */
const AMPLE_CONTEXT = 16_384;

function tokensNeeded({ prompt, reply }: TokenCount): number {
  return Math.ceil((prompt + reply) * MARGIN.share) + MARGIN.tokens;
}

/**
 * Throws if a window's worth of steps does not fit. A history that outgrows the context later is a result of the run.
 * Gives the warnings.
 */
export async function checkContext(
  spec: AgentSpec,
  settings: RunSettings,
  tasks: readonly ProvedTask[],
): Promise<string[]> {
  const { seed, maxSteps, range } = settings;
  const tight = Object.entries(spec.endpoints).filter(
    ([, { contextTokens }]) => (contextTokens ?? Infinity) < AMPLE_CONTEXT,
  );
  if (tight.length === 0) return [];
  const count = await tokenCounter();
  const steps = Math.min(maxSteps, (spec.options.historyWindow ?? 0) + 2);
  const calls: DryCall[] = [];
  for (const task of spread(tasks, 10))
    calls.push(...(await dryRun({ spec, seed, limits: { maxSteps, range } }, task, steps)));

  for (const [role, { model, contextTokens }] of tight) {
    const own = calls.filter(({ question }) => question.role === role);
    const need = Math.max(...own.map((call) => tokensNeeded(count(call))));
    if (contextTokens !== null && contextTokens < need)
      throw new InputError(
        `${model} is served with a context of ${formatNumber(contextTokens)} tokens, and the ${role} probe needs about ${formatNumber(need)}. Give the server more.`,
        settingAtFault(settings, role, 'model'),
      );
  }
  return [];
}
