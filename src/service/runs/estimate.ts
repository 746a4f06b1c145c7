import type { AgentSpec } from '../../agents/design';
import { withoutPlaceholders } from '../../agents/placeholder-text';
import { designOf } from '../../agents/registry';
import { mean, sum, type Interval } from '../../analysis/statistics';
import type { ProvedTask } from '../../authoring/prove-task';
import { costAt } from '../../models/endpoint';
import type { Keyring } from '../../models/keys';
import type { Price } from '../../models/settings';
import type { TokenCount } from '../../models/token-count';
import { agentSpecOf } from '../../records/settings/freeze';
import { limitsUnder } from '../../records/settings/limits';
import type { RunSettings } from '../../records/settings/schema';
import { spread } from './dry-run';
import { withListedPrices } from './preflight';
import { countedDryRuns, growthOf, type CountedCall, type Growth } from './prompt-sizes';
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

/** For each role that a model plays. */
function spendingByRole(spec: AgentSpec, calls: readonly CountedCall[]): Spending[] {
  return Object.entries(spec.endpoints)
    .filter(([role]) => !(role in (spec.own ?? {})))
    .map(([role, { price }]) => {
      const own = calls.filter(({ question }) => question.role === role);
      return designOf(spec).isConversation
        ? growingSpending(growthOf(own, spec), price)
        : flatSpending(own, price);
    });
}

/** It calls no model. The low figures have every episode as short as its plan, and the high ones at its step limit. */
export async function estimateRun(
  settings: RunSettings,
  tasks: readonly ProvedTask[],
  keys: Keyring,
): Promise<Estimate> {
  const { name, repeats, seed } = settings;
  const episodes = tasks.length * repeats;
  const longest = ({ task }: ProvedTask): number => limitsUnder(settings, task).maxSteps;
  const shortest = (each: ProvedTask): number =>
    Math.min(longest(each), each.task.requiredActions.length);
  const steps = [repeats * sum(tasks.map(shortest)), repeats * sum(tasks.map(longest))] as const;
  if (!designOf(settings).isPaid || tasks.length === 0)
    return { name, episodes, steps, tokensPerStep: 0, tokens: [0, 0], cost: [0, 0], prompts: [] };

  const spec = await withListedPrices(agentSpecOf(settings), keys);
  // A window that slides changes the start of each prompt, so no cache applies.
  const canCache = (length: number): boolean =>
    length <= (spec.options.historyWindow ?? Infinity) + 1;
  const calls: CountedCall[] = [];
  const low: ReturnType<Spending>[] = [];
  const high: ReturnType<Spending>[] = [];
  // Challenge tasks have longer prompts, so they are sampled apart.
  for (const kind of Map.groupBy(tasks, ({ task }) => task.tier === 'challenge').values()) {
    const counted = await countedDryRuns({ spec, seed, limits: settings }, spread(kind, SAMPLE));
    calls.push(...counted);
    for (const spend of spendingByRole(spec, counted))
      for (const task of kind) {
        low.push(spend(shortest(task), canCache(shortest(task))));
        high.push(spend(longest(task), false));
      }
  }
  const total = (field: 'tokens' | 'cost'): Interval => [
    repeats * sum(low.map((each) => each[field] ?? 0)),
    repeats * sum(high.map((each) => each[field] ?? 0)),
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
