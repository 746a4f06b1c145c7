import { expect, it } from 'vitest';
import { readCost, readTokens } from './usage';

it.each<[object, number | null, number | null, number | null]>([
  [{ prompt_tokens: 70, completion_tokens: 5 }, 70, 5, 75],
  [{ input_tokens: 70, output_tokens: 5 }, 70, 5, 75],
  [{ input_tokens: 10, cache_read_input_tokens: 60, output_tokens: 5 }, 70, 5, 75],
  [{ promptTokenCount: 70, candidatesTokenCount: 5, totalTokenCount: 95 }, 70, 25, 95],
  [{ prompt_tokens: 70, completion_tokens: 5, total_tokens: 500 }, 70, 430, 500],
  [{ prompt_tokens: 70, completion_tokens: 5, total_tokens: 3 }, 70, 5, 75],
  [{ prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 }, null, null, null],
  [{ prompt_tokens: -1, completion_tokens: 5 }, null, 5, null],
  [{ total_tokens: 75 }, null, null, 75],
  [{ credits: 3 }, null, null, null],
])('reads %j as %j and %j tokens, %j in all', (usage, prompt, reply, total) => {
  expect(readTokens(usage, true)).toMatchObject({ prompt, reply, total });
});

it.each<[object, number | null]>([
  [{ cost: 0.25, cost_details: { upstream_inference_cost: 2 } }, 0.25],
  [{ cost: 0.25, is_byok: true, cost_details: { upstream_inference_cost: 2 } }, 2.25],
  [{ cost: 0, is_byok: true }, null],
  [{ cost: -1 }, null],
])('reads the cost of %j as %j', (usage, cost) => {
  expect(readCost(usage)).toBe(cost);
});
