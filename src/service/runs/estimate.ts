import { listProbes } from '../../agents/llm/settings';
import { mean, sum } from '../../analysis/statistics';
import type { ProvedTask } from '../../authoring/prove-task';
import { costAt } from '../../models/endpoint';
import type { Keyring } from '../../models/keys';
import type { RunRequest } from '../../records/settings';
import { rehearse, spread, tokenCounter, type Exchange } from './dry-run';
import { llmSettingsOf } from './llm-settings';
import { withListedPrices } from './preflight';
import type { Estimate } from './views';

/** Tasks rehearsed: one of each apartment in the shipped lists. */
const SAMPLE = 5;

/** It calls no model. The low figures have every episode as short as its plan, and the high ones at the step limit. */
export async function estimateRun(
  request: RunRequest,
  tasks: readonly ProvedTask[],
  keys: Keyring,
): Promise<Estimate> {
  const { name, repeats, seed, maxSteps, range } = request;
  const episodes = tasks.length * repeats;
  const steps = [
    repeats * sum(tasks.map(({ task }) => Math.min(maxSteps, task.requiredActions.length))),
    episodes * maxSteps,
  ] as const;
  const [first] = tasks;
  if (request.agent !== 'llm' || !first)
    return { name, episodes, steps, tokensPerStep: 0, tokens: [0, 0], cost: [0, 0], prompts: [] };

  const settings = await withListedPrices(llmSettingsOf(request), keys);
  const rehearsal = { settings, seed, limits: { maxSteps, range } };
  const count = await tokenCounter();
  const exchanges: Exchange[] = [];
  for (const task of spread(tasks, SAMPLE))
    exchanges.push(...(await rehearse(rehearsal, task, Math.min(maxSteps, 60))));

  const perStep = listProbes(settings.endpoints)
    .filter(([probe]) => !request[`${probe}Probe`])
    .map(([probe, { price }]) => {
      const counts = exchanges.filter((exchange) => exchange.probe === probe).map(count);
      const [prompt, reply] = [
        mean(counts.map((each) => each.prompt)) ?? 0,
        mean(counts.map((each) => each.reply)) ?? 0,
      ];
      return { tokens: prompt + reply, cost: price && costAt(price, prompt, reply) };
    });
  const tokensPerStep = Math.round(sum(perStep.map(({ tokens }) => tokens)));
  const costPerStep = perStep.some(({ cost }) => cost === null)
    ? null
    : sum(perStep.map(({ cost }) => cost ?? 0));
  const opening = await rehearse(rehearsal, first, 1, () => "(Memory's summary will stand here.)");
  return {
    name,
    episodes,
    steps,
    tokensPerStep,
    tokens: [steps[0] * tokensPerStep, steps[1] * tokensPerStep],
    cost: costPerStep === null ? null : [steps[0] * costPerStep, steps[1] * costPerStep],
    prompts: opening.map(({ probe, messages, image }) => ({ probe, messages, hasImage: !!image })),
  };
}
