import { withoutPlaceholders } from '../../agents/placeholder-text';
import { designOf } from '../../agents/registry';
import { mean, sum, type Interval } from '../../analysis/statistics';
import type { ProvedTask } from '../../authoring/prove-task';
import { costAt } from '../../models/endpoint';
import type { Keyring } from '../../models/keys';
import type { Price } from '../../models/settings';
import type { TokenCount } from '../../models/token-count';
import { agentSpecOf } from '../../records/settings/freeze';
import type { RunSettings } from '../../records/settings/schema';
import { spread } from './dry-run';
import { withListedPrices } from './preflight';
import { countedDryRuns, growthOf, type Growth } from './prompt-sizes';
import type { Estimate } from './views';

/** Tasks in a dry run: one of each apartment in the shipped lists. */
const SAMPLE = 5;

/** The tokens and cost of one role over an episode of so many steps. */
type Spending = (steps: number, isCached: boolean) => { tokens: number; cost: number | null };

/** Every step costs the mean of the dry run's. */
function flatSpending(counts: readonly TokenCount[], price: Price | null): Spending {
  const prompt = mean(counts.map((each) => each.prompt)) ?? 0;
  const reply = mean(counts.map((each) => each.reply)) ?? 0;
  return (steps) => ({
    tokens: steps * Math.round(prompt + reply),
    cost: price && steps * costAt(price, { prompt, reply }),
  });
}

/** Each step pays for all the earlier ones again, at the cached price where the prompt cache holds them. */
function growingSpending(growth: Growth, price: Price | null): Spending {
  return (steps, isCached) => {
    const each = Array.from({ length: steps }, (_, index) => growth(index + 1));
    const [prompt, reply] = [
      sum(each.map((step) => step.prompt)),
      sum(each.map((step) => step.reply)),
    ];
    const cachedPrompt = isCached ? prompt - (each.at(-1)?.prompt ?? 0) : 0;
    return {
      tokens: Math.round(prompt + reply),
      cost: price && costAt(price, { prompt, reply, cachedPrompt }),
    };
  };
}

/** It calls no model. The low figures have every episode as short as its plan, and the high ones at the step limit. */
export async function estimateRun(
  settings: RunSettings,
  tasks: readonly ProvedTask[],
  keys: Keyring,
): Promise<Estimate> {
  const { name, repeats, seed, maxSteps, range } = settings;
  const episodes = tasks.length * repeats;
  const shortest = tasks.map(({ task }) => Math.min(maxSteps, task.requiredActions.length));
  const steps = [repeats * sum(shortest), episodes * maxSteps] as const;
  const { isPaid, isConversation } = designOf(settings);
  if (!isPaid || tasks.length === 0)
    return { name, episodes, steps, tokensPerStep: 0, tokens: [0, 0], cost: [0, 0], prompts: [] };

  const spec = await withListedPrices(agentSpecOf(settings), keys);
  const calls = await countedDryRuns(
    { spec, seed, limits: { maxSteps, range } },
    spread(tasks, SAMPLE),
  );
  const roles = Object.entries(spec.endpoints)
    .filter(([role]) => !(role in (spec.own ?? {})))
    .map(([role, { price }]) => {
      const own = calls.filter(({ question }) => question.role === role);
      return isConversation
        ? growingSpending(growthOf(own, spec), price)
        : flatSpending(own, price);
    });
  // A window that slides changes the start of each prompt, so no cache applies.
  const canCache = (length: number): boolean =>
    length <= (spec.options.historyWindow ?? Infinity) + 1;
  const low = shortest.flatMap((length) => roles.map((spend) => spend(length, canCache(length))));
  const high = roles.map((spend) => spend(maxSteps, false));
  const total = (field: 'tokens' | 'cost'): Interval => [
    repeats * sum(low.map((each) => each[field] ?? 0)),
    episodes * sum(high.map((each) => each[field] ?? 0)),
  ];
  return {
    name,
    episodes,
    steps,
    tokensPerStep: Math.round(total('tokens')[1] / steps[1]),
    tokens: total('tokens'),
    cost: high.some(({ cost }) => cost === null) ? null : total('cost'),
    prompts: calls
      .slice(0, Object.keys(spec.endpoints).length)
      .map(({ question: { role, messages, image } }) => ({
        probe: role,
        messages: messages.map((message) => ({
          ...message,
          content: withoutPlaceholders(message.content),
        })),
        hasImage: !!image,
      })),
  };
}
