/** Plays the `llm` agent without a model, to see the prompts that it would send and count their tokens. */
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { PastStep } from '../../agents/agent';
import { llmProbes } from '../../agents/llm/agent';
import { mapProbes, type LlmSettings } from '../../agents/llm/settings';
import { probeAgent } from '../../agents/probes';
import { sum } from '../../analysis/statistics';
import type { ProvedTask } from '../../authoring/prove-task';
import { looseCalls, type ProbeName } from '../../models/call';
import type { Question } from '../../models/request';
import type { Limits } from '../../sim/rules';
import { Simulation } from '../../sim/simulation';
import { turnOf } from '../execution/turn';

export interface Exchange extends Question {
  readonly step: number;
  readonly reply: string;
}

export interface Rehearsal {
  readonly settings: LlmSettings;
  readonly seed: number;
  readonly limits: Limits;
}

/** A rough guess, since each model counts a picture in its own way. */
const PICTURE_TOKENS = 800;

/** What the chat format adds to each message, and to the request. */
const FRAMING = { message: 4, request: 3 } as const;

const SUMMARY_WORDS = (
  'Done: went to the kitchen, opened refrigerator_door_1, picked up cup_1 and filled it at faucet_1, which is off again. ' +
  'To do: carry the cup to the bedroom, put it on the nightstand, and then switch on the lamp beside the bed. ' +
  'Where: the nightstand and the lamp are in the bedroom, left of the door. The book was seen on coffee_table_1 in the ' +
  'living_room. Picking up was refused once because the cup was too far away from the robot.'
).split(' ');

/** Eighty words, the most that Memory is asked for, and other ones first at each step. */
function fullSummary(step: number): string {
  return Array.from(
    { length: 80 },
    (_, index) => SUMMARY_WORDS[(index + step) % SUMMARY_WORDS.length],
  ).join(' ');
}

/** The agent takes the task's plan round and round, for `steps` steps, whether or not the goal is met. */
export async function rehearse(
  { settings, seed, limits }: Rehearsal,
  { task, simulation: { scene } }: ProvedTask,
  steps: number,
  summaryAt: (step: number) => string = fullSummary,
): Promise<Exchange[]> {
  const simulation = new Simulation(scene, task, limits);
  const exchanges: Exchange[] = [];
  const history: PastStep[] = [];
  let state = simulation.start;
  for (let step = 1; step <= steps; step++) {
    const observation = simulation.observe(state, step - 1);
    const { action, target = null } = task.requiredActions[
      (step - 1) % task.requiredActions.length
    ] ?? { action: null };
    const replies: Record<ProbeName, unknown> = {
      perception: { objects: [...new Set(observation.visible.map((object) => object.class))] },
      memory: { memory: summaryAt(step), target_room: observation.room },
      planning: { action, target },
    };
    const models = mapProbes(settings.endpoints, (_, probe) => (question: Question) => {
      const reply = JSON.stringify(replies[probe]);
      exchanges.push({ ...question, step, reply });
      return Promise.resolve(reply);
    });
    const blank = 'data:,';
    const { summary = null, targetRoom = null } = await probeAgent(
      llmProbes(settings, models),
    ).decide({
      ...turnOf({ seed, task: task.id, repeat: 0 }, { observation, history, state: null }),
      pictures: {
        floorPlan: () => Promise.resolve(blank),
        view: () => Promise.resolve({ image: blank, wholes: {} }),
      },
      calls: looseCalls(),
      signal: new AbortController().signal,
    });
    const result = simulation.step(state, { action, target });
    history.push({ ...result, index: step, action, target, summary, targetRoom });
    state = result.state;
    await yieldToEventLoop();
  }
  return exchanges;
}

/** In `o200k_base` tokens. The tokenizer is large, and so is loaded on demand. */
export async function tokenCounter(): Promise<
  (exchange: Exchange) => { prompt: number; reply: number }
> {
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
  const count = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });
  return ({ messages, image, reply }) => ({
    prompt:
      sum(messages.map(({ content }) => count(content) + FRAMING.message)) +
      FRAMING.request +
      (image ? PICTURE_TOKENS : 0),
    reply: count(reply),
  });
}

/** At most `count` of the items, evenly spaced. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / count) === 0);
}
