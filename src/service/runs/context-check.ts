/** Whether an agent's prompts fit the context that its server gives. */
import type { AgentSpec } from '../../agents/design';
import { designOf } from '../../agents/registry';
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { formatNumber, plural } from '../../base/format';
import type { TokenCount } from '../../models/token-count';
import { settingAtFault } from '../../records/settings/freeze';
import { limitsUnder } from '../../records/settings/limits';
import type { RunSettings } from '../../records/settings/schema';
import { spread } from './dry-run';
import { countedDryRuns, growthOf } from './prompt-sizes';

/** Small models' tokenizers need about a fifth more tokens than `o200k_base`, and a reply needs room too. */
const MARGIN = { share: 1.2, tokens: 100 } as const;

/** No default prompt comes near this, so a larger context is not worth a dry run. */
const AMPLE_CONTEXT = { tokens: 16_384, perConversationStep: 500 } as const;

/** Enough to see how fast a conversation grows. */
const CONVERSATION_STEPS = 12;

function tokensNeeded({ prompt, reply }: TokenCount): number {
  return Math.ceil((prompt + reply) * MARGIN.share) + MARGIN.tokens;
}

/** Its instruction can be many times as long as another's. */
function wordiestChallenge(tasks: readonly ProvedTask[]): ProvedTask[] {
  return tasks
    .filter(({ task }) => task.tier === 'challenge')
    .sort((a, b) => b.task.instruction.length - a.task.instruction.length)
    .slice(0, 1);
}

/**
 * Throws if the agent could not begin, or could not fill its window. A history that outgrows the context later is a
 * result of the run, and gives a warning.
 */
export async function checkContext(
  spec: AgentSpec,
  settings: RunSettings,
  tasks: readonly ProvedTask[],
): Promise<string[]> {
  const maxSteps = tasks.reduce(
    (most, { task }) => Math.max(most, limitsUnder(settings, task).maxSteps),
    1,
  );
  const { isConversation } = designOf(spec);
  const ample =
    AMPLE_CONTEXT.tokens + (isConversation ? AMPLE_CONTEXT.perConversationStep * maxSteps : 0);
  const tight = Object.entries(spec.endpoints).flatMap(([role, { model, contextTokens }]) =>
    contextTokens !== null && contextTokens < ample ? { role, model, contextTokens } : [],
  );
  if (tight.length === 0) return [];
  const calls = await countedDryRuns(
    { spec, seed: settings.seed, limits: settings },
    [...new Set([...spread(tasks, 10), ...wordiestChallenge(tasks)])],
    isConversation ? CONVERSATION_STEPS : (spec.options.historyWindow ?? 0) + 2,
  );

  return tight.flatMap(({ role, model, contextTokens }) => {
    const served = `${model} is served with a context of ${formatNumber(contextTokens)} tokens`;
    const own = calls.filter(({ question }) => question.role === role);
    const need = Math.max(
      ...own.filter(({ step }) => !isConversation || step === 1).map(tokensNeeded),
    );
    if (contextTokens < need)
      throw new InputError(
        `${served}, and ${isConversation ? 'the first prompt' : `the ${role} probe`} needs about ${formatNumber(need)}. Give the server more.`,
        settingAtFault(settings, role, 'model'),
      );
    const atTheEnd = isConversation ? tokensNeeded(growthOf(own, spec)(maxSteps)) : 0;
    return atTheEnd > contextTokens
      ? `${served}, and a conversation of ${plural(maxSteps, 'step')} may need ${formatNumber(atTheEnd)}. ` +
          'An episode that outgrows it fails, as context_overflow. Give the server more, or keep fewer steps (--window).'
      : [];
  });
}
