import { designOf } from '../../agents/registry';
import { withoutSampleText } from '../../agents/sample-text';
import { mean, sum } from '../../analysis/statistics';
import type { ProvedTask } from '../../authoring/prove-task';
import { costAt } from '../../models/endpoint';
import type { Keyring } from '../../models/keys';
import { tokenCounter } from '../../models/token-count';
import { agentSpecOf } from '../../records/settings/freeze';
import type { RunSettings } from '../../records/settings/schema';
import { dryRun, spread, type DryCall } from './dry-run';
import { withListedPrices } from './preflight';
import type { Estimate } from './views';

/** Tasks in a dry run: one of each apartment in the shipped lists. */
const SAMPLE = 5;

const LONGEST_DRY_RUN = 60;

/** It calls no model. The low figures have every episode as short as its plan, and the high ones at the step limit. */
export async function estimateRun(
  settings: RunSettings,
  tasks: readonly ProvedTask[],
  keys: Keyring,
): Promise<Estimate> {
  const { name, repeats, seed, maxSteps, range } = settings;
  const episodes = tasks.length * repeats;
  const steps = [
    repeats * sum(tasks.map(({ task }) => Math.min(maxSteps, task.requiredActions.length))),
    episodes * maxSteps,
  ] as const;
  if (!designOf(settings).isPaid || tasks.length === 0)
    return { name, episodes, steps, tokensPerStep: 0, tokens: [0, 0], cost: [0, 0], prompts: [] };

  const spec = await withListedPrices(agentSpecOf(settings), keys);
  const count = await tokenCounter();
  const samples: DryCall[][] = [];
  for (const task of spread(tasks, SAMPLE))
    samples.push(
      await dryRun(
        { spec, seed, limits: { maxSteps, range } },
        task,
        Math.min(maxSteps, LONGEST_DRY_RUN),
      ),
    );

  const perStep = Object.entries(spec.endpoints)
    .filter(([role]) => !(role in (spec.own ?? {})))
    .map(([role, { price }]) => {
      const counts = samples
        .flat()
        .filter(({ question }) => question.role === role)
        .map(count);
      const prompt = mean(counts.map((each) => each.prompt)) ?? 0;
      const reply = mean(counts.map((each) => each.reply)) ?? 0;
      return { tokens: prompt + reply, cost: price && costAt(price, prompt, reply) };
    });
  const tokensPerStep = Math.round(sum(perStep.map(({ tokens }) => tokens)));
  const costPerStep = perStep.some(({ cost }) => cost === null)
    ? null
    : sum(perStep.map(({ cost }) => cost ?? 0));
  const opening = samples[0]?.filter(({ step }) => step === 1) ?? [];
  return {
    name,
    episodes,
    steps,
    tokensPerStep,
    tokens: [steps[0] * tokensPerStep, steps[1] * tokensPerStep],
    cost: costPerStep === null ? null : [steps[0] * costPerStep, steps[1] * costPerStep],
    prompts: opening.map(({ question: { role, messages, image } }) => ({
      probe: role,
      messages: messages.map((message) => ({
        ...message,
        content: withoutSampleText(message.content),
      })),
      hasImage: !!image,
    })),
  };
}
