/** Each server knows the right steps, so any failure comes from the shape of its replies. */
import type { ServerResponse } from 'node:http';
import { expect, it } from 'vitest';
import {
  complete,
  following,
  scriptedEndpoint,
  send,
  USAGE,
  type Received,
} from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';

const right = following(
  'move_to_room living_room',
  'move_to speaker_1',
  'turn_on speaker_1',
  'turn_off tv_1',
);
const DRAFT = '{"action": "turn_left", "target": null}';

type Shape = (answer: string, to: ServerResponse, request: Received) => unknown;

async function play(shape: Shape, more = {}) {
  const { runModel } = await openBench();
  const { baseUrl } = await scriptedEndpoint((request, to) => shape(right(request), to, request));
  return runModel(baseUrl, 'B-3-01', { maxSteps: 4, ...more });
}

/** Planning's reply is cut off, until it is given more than the usual max tokens. */
const cutOff =
  (content: string, usage = USAGE): Shape =>
  (answer, to, { probe, body }) =>
    probe === 'planning' && body.max_tokens === 2048
      ? complete(to, { content }, 'length', { usage })
      : answer;

it.each<[string, Shape]>([
  [
    'as the whole of the reasoning',
    (answer, to) => complete(to, { content: '', reasoning_content: answer }),
  ],
  ['under one key', (answer) => `{"result": ${answer}}`],
  [
    'as a tool call',
    (answer, to) =>
      complete(to, {
        content: null,
        tool_calls: [{ id: 'a', function: { name: 'json', arguments: answer } }],
      }),
  ],
  ['as an object', (answer, to) => complete(to, { content: JSON.parse(answer) })],
  [
    'after a part that thinks',
    (answer, to) =>
      complete(to, {
        content: [
          { type: 'thinking', thinking: DRAFT },
          { type: 'text', text: answer },
        ],
      }),
  ],
  [
    'beside an error that is blank',
    (content, to) =>
      complete(to, { content }, 'stop', { usage: USAGE, error: { message: '', code: null } }),
  ],
  [
    'in a body that is not marked as JSON',
    (content, to) => void to.end(JSON.stringify({ choices: [{ message: { content } }] })),
  ],
  ['after a stray brace', (answer) => `It begins with "{", like so:\n${answer}`],
  ['after a draft in other tags', (answer) => `[THINK]${DRAFT}[/THINK]${answer}`],
  [
    "in Harmony's final channel",
    (answer) =>
      `<|channel|>analysis<|message|>${DRAFT}<|end|><|start|>assistant<|channel|>final<|message|>${answer}`,
  ],
  ['with a raw line break in a string', (answer) => answer.replace(' of <b>', '\nof <b>')],
  ['after a cut-off Harmony draft', cutOff(`<|channel|>analysis<|message|>Perhaps ${DRAFT} or`)],
  ['after a cut-off draft with no tag', cutOff(`Perhaps\n${DRAFT}\nor else`)],
  [
    'after hidden thinking has used up max tokens',
    cutOff('{"act', { ...USAGE, total_tokens: 2148 }),
  ],
])('finds the answer %s', async (_, shape) => {
  expect((await play(shape)).episodes).toMatchObject([{ outcome: 'success', steps: 4 }]);
});

it.each<[string, Shape]>([
  ['an empty object', () => '{}'],
  [
    'two different actions',
    (answer, _, { probe }) => (probe === 'memory' ? answer : `${answer}\nThen:\n${DRAFT}`),
  ],
])('acts on no part of %s, and warns with an example', async (_, shape) => {
  const { replays, warnings } = await play(shape, { maxSteps: 1 });
  expect(replays[0]?.steps).toMatchObject([{ reason: 'malformed' }]);
  expect(warnings).toContainEqual(
    expect.stringMatching(/planning replies that could not be read.*\{/),
  );
});

it.each(['length', null])(
  'asks again for a reply that the server cut short, ending in %s',
  async (reason) => {
    let sent = 0;
    const { episodes } = await play((answer, to) => {
      if (++sent !== 4) return answer;
      const choices = [{ message: { content: answer.slice(0, 9) }, finish_reason: reason }];
      send(to, 200, { choices, usage: USAGE });
      return undefined;
    });
    expect(episodes).toMatchObject([{ outcome: 'success', steps: 4 }]);
  },
);

it('lets a reply stand that is always stopped early, and does not blame max tokens', async () => {
  const { replays, warnings } = await play(cutOff('{"act'), { maxSteps: 1 });
  expect(replays[0]?.steps).toMatchObject([{ reason: 'malformed' }]);
  expect(warnings).toContainEqual(expect.stringContaining('well within its max tokens'));
});

it('counts attempts that were cut off as spent, and not in TC', async () => {
  const { spent, report } = await play(cutOff('<think>Well'));
  expect([report.overall.tc, spent.tokens]).toEqual([8 * 110, 12 * 110]);
});

it("counts a provider's charge on one's own key against the cap", async () => {
  const usage = {
    ...USAGE,
    cost: 0,
    is_byok: true,
    cost_details: { upstream_inference_cost: 0.5 },
  };
  const run = await play((content, to) => complete(to, { content }, 'stop', { usage }), {
    maxCost: 1,
  });
  expect(run).toMatchObject({ pause: expect.stringContaining('$1.00'), spent: { cost: 1 } });
});

it('takes a usage of zero for unknown, and says so', async () => {
  const usage = { prompt_tokens: 0, completion_tokens: 0 };
  const { report, warnings } = await play((content, to) =>
    complete(to, { content }, 'stop', { usage }),
  );
  expect([report.overall.tc, warnings]).toEqual([
    null,
    [expect.stringContaining('cannot be true')],
  ]);
});

it('warns of a model that ignores the JSON schema, though its answers can be read', async () => {
  const { warnings } = await play((answer) => `Gladly:\n${answer}`, { maxSteps: 1 });
  expect(warnings).toContainEqual(expect.stringContaining('ignores the JSON schema'));
});
