import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { AGENT_NAMES, designOf } from '../../agents/registry';
import { idsOfList } from '../../authoring/select-tasks';
import { scratchFolder } from '../../authoring/testing/folder';
import { without } from '../../base/objects';
import { conversing, sentIn } from '../../models/testing/conversation';
import {
  complete,
  following,
  scriptedEndpoint,
  type Received,
} from '../../models/testing/endpoint';
import { speakerTask, SPEAKER_ON } from '../testing/speaker-task';
import { openExports, PLAN, type ChatMessage, type Row } from './testing/exports';

const DESIGNS = AGENT_NAMES.filter((agent) => designOf({ agent }).roles);
const CHALLENGE = 'C-stop-1-967100-a';

/** As a request holds it. */
function onTheWire({ tool_calls, content, ...message }: ChatMessage) {
  return {
    ...message,
    content: tool_calls && content === '' ? null : content,
    tool_calls: tool_calls?.map((call) => ({
      ...call,
      function: { ...call.function, arguments: JSON.stringify(call.function.arguments) },
    })),
  };
}

const asked = (request: Received) => ({ messages: sentIn(request), tools: request.body.tools });
const askedIn = ({ prompt, tools }: Row) => ({ messages: prompt.map(onTheWire), tools });

/** Answers with each row's completion in turn. Memory, which has no rows, says what the next prompt holds. */
async function reciting(rows: readonly Row[]) {
  const planned: Received[] = [];
  const { baseUrl } = await scriptedEndpoint((request, response) => {
    const { prompt = [], completion: [reply] = [] } = rows[planned.length] ?? {};
    if (request.probe === 'memory')
      return JSON.stringify({ memory: /^Memory: (.*)/m.exec(prompt[1]?.content ?? '')?.[1] ?? '' });
    planned.push(request);
    complete(response, reply ? without(onTheWire(reply), ['reasoning_content']) : {});
    return undefined;
  });
  return { baseUrl, planned };
}

const commandsOf = ({ steps }: { steps: readonly { action: unknown; target: unknown }[] }) =>
  steps.map(({ action, target }) => `${String(action)} ${String(target)}`);

it.each(DESIGNS)(
  "writes the expert's play as the very requests that %s sends, with replies that win",
  async (agent) => {
    const { run, runModel, exported } = await openExports();
    for (const task of ['R-7-03', CHALLENGE]) {
      const expert = await run({ agent: 'expert', name: `expert-${task}`, tasks: task });
      const { rows } = await exported(expert.name, { design: agent });
      const { baseUrl, planned } = await reciting(rows);
      const model = await runModel(baseUrl, task, { agent, name: task });
      expect(model.episodes).toMatchObject([{ outcome: 'success', steps: rows.length }]);
      expect(model.replays.map(commandsOf)).toEqual(expert.replays.map(commandsOf));
      expect(rows.map(askedIn)).toEqual(planned.map(asked));
      expect(model.replays[0]?.steps.filter(({ thought }) => thought)).toEqual([]);
    }
  },
);

it.each([
  { agent: 'llm', preset: 'raw-history' },
  { agent: 'llm', preset: 'perception-noise-20' },
  { agent: 'react', window: 1 },
] as const)("takes another run's settings with --like: %o", async (settings) => {
  const { run, runModel, exported } = await openExports();
  const { baseUrl } = await scriptedEndpoint(() => '{}');
  await runModel(baseUrl, 'B-3-01', { ...settings, name: 'model', maxSteps: 1 });
  await run({ agent: 'oracle', name: 'oracle', tasks: 'B-3-01' });
  const { rows } = await exported('oracle', { like: 'model' });
  const again = await reciting(rows);
  await runModel(again.baseUrl, 'B-3-01', { ...settings, name: 'again' });
  expect(rows.map(askedIn)).toEqual(again.planned.map(asked));

  // Where perception hides an object, the summary does not give it away.
  const idsIn = (text = '') => text.match(/\b[a-z_]+_\d+\b/g) ?? [];
  const [view, summary] = rows[0]?.prompt[1]?.content.split('Memory:') ?? [];
  expect(idsIn(view)).toEqual(expect.arrayContaining(idsIn(summary)));
});

it.each(DESIGNS)('gives %s the same first prompt whatever the goal is', async (design) => {
  const { run, exported } = await openExports();
  const tasks = join(scratchFolder(), 'tasks.json');
  const goals = [SPEAKER_ON, { object: 'kettle', is_on: true }];
  writeFileSync(tasks, JSON.stringify(goals.map((goal, n) => speakerTask(`T-${n}`, [goal]))));
  await run({ agent: 'oracle', name: 'oracle', tasks });
  const [first, second] = (await exported('oracle', { design })).rows.filter(
    ({ step }) => step === 1,
  );
  expect(first?.completion).not.toEqual(second?.completion);
  expect(first?.prompt).toEqual(second?.prompt);
});

it("keeps a model's own prompts and replies, and learns no refused step", async () => {
  const { runModel, exported } = await openExports();
  const script = following('open sofa_9', ...PLAN);
  const { baseUrl, requests } = await scriptedEndpoint((request, response) =>
    complete(response, { content: script(request), reasoning: `On ${request.probe}.` }),
  );
  await runModel(baseUrl, 'B-3-01');
  const { rows, summary } = await exported('scripted');
  const learnt = requests.slice(-2 * PLAN.length);
  expect(rows.map(askedIn)).toEqual(learnt.map(asked));
  expect(rows.map(({ completion }) => completion)).toEqual(
    learnt.map((request) => [
      { role: 'assistant', content: script(request), reasoning_content: `On ${request.probe}.` },
    ]),
  );
  expect(summary).toMatchObject({ rows: 8, episodes: 1, leftOut: { refused: 1 } });
});

it('joins a conversation into one row, which a refused step ends', async () => {
  const { runModel, exported } = await openExports();
  const { baseUrl } = await scriptedEndpoint(conversing(PLAN.toSpliced(2, 0, 'open sofa_9')));
  await runModel(baseUrl, 'B-3-01', { agent: 'react' });
  for (const design of ['react', 'tools']) {
    const single = (await exported('scripted', { design })).rows;
    const { rows } = await exported('scripted', { design, whole: true });
    const thoughtsIn = (messages: ChatMessage[]) =>
      messages.flatMap(({ content }) => /Plan \d/.exec(content)?.[0] ?? []);
    expect(
      rows.map(({ prompt, completion }) => [thoughtsIn(prompt), thoughtsIn(completion)]),
    ).toEqual([
      [[], ['Plan 1', 'Plan 2']],
      [
        ['Plan 1', 'Plan 2', 'Plan 3'],
        ['Plan 4', 'Plan 5'],
      ],
    ]);
    const said = (row?: Row) => row && [...row.prompt, ...row.completion];
    expect(said(rows.at(-1))).toMatchObject(said(single.at(-1)) ?? []);
  }
});

it.each(DESIGNS)(
  'corrects a failure of %s from its blocker, and the correction wins',
  async (agent) => {
    const { api, finish, runModel, exported } = await openExports();
    const lines = [...PLAN.slice(0, 2), 'open speaker_1', ...Array<string>(17).fill('turn_left 0')];
    const { baseUrl, requests } = await scriptedEndpoint(
      agent === 'llm' ? following(...lines) : conversing(lines),
    );
    const [failure] = (await runModel(baseUrl, 'B-3-01', { agent, maxSteps: 20 })).episodes;
    expect(failure?.blocker).toMatchObject({ stage: 'refused', step: 3 });
    await expect(exported('scripted')).rejects.toThrow(/nothing to write.*1 episode that failed/);

    const { rows } = await exported('scripted', { corrections: true });
    expect(rows[0]).toMatchObject({ step: 3, source: 'correction', author: 'expert' });
    const third = requests.filter(({ probe }) => probe === 'planning').at(-18);
    expect(rows.slice(0, 1).map(askedIn)).toEqual([third && asked(third)]);
    expect(JSON.stringify(rows.map(({ completion }) => completion))).not.toMatch(
      /Plan|Note|Thought/,
    );

    const again = await reciting(rows);
    await api.forks.start({ episode: failure?.id ?? '', step: 3, baseUrl: again.baseUrl });
    const { episodes } = await finish('scripted/fork-1');
    expect(episodes).toMatchObject([{ outcome: 'success', steps: 2 + rows.length }]);
    expect(rows.slice(1).map(askedIn)).toEqual(again.planned.slice(1).map(asked));
    await expect(exported('scripted/fork-1')).rejects.toThrow('holds forks');
  },
);

it('leaves out a failure that the expert cannot win in the steps left', async () => {
  const { run, exported } = await openExports();
  await run({ agent: 'oracle', name: 'short', tasks: 'B-3-01', maxSteps: 2 });
  await expect(exported('short', { corrections: true })).rejects.toThrow(
    'There is nothing to write. Left out: 1 episode that the expert cannot win from the blocker in the steps left.',
  );
});

it("writes an outside agent's success in a design's prompts, or in those that it reported", async () => {
  const { playOutside, exported } = await openExports();
  const notes = {
    calls: [{ prompt: 'Well?', reply: 'Onward.' }],
  };
  await playOutside('mine', 'B-3-01', ['?! x', ...PLAN], notes);
  const { rows } = await exported('mine');
  expect(rows.map(({ completion }) => completion[0]?.content)).toEqual(
    PLAN.map((line) => `Action: ${line}`),
  );
  expect((await exported('mine', { design: 'external' })).rows[0]).toMatchObject({
    prompt: [{ role: 'user', content: 'Well?' }],
    completion: [{ content: 'Onward.' }],
  });
  await expect(exported('mine', { design: 'external', corrections: true })).rejects.toThrow(
    'built-in design',
  );
});

it('drops a thought that the other design would read as the action', async () => {
  const { runModel, exported } = await openExports();
  const { baseUrl } = await scriptedEndpoint(
    conversing(PLAN, (step) => (step === 1 ? 'Hm.\nAction: pour sink_1' : 'Next.')),
  );
  await runModel(baseUrl, 'B-3-01', { agent: 'tools' });
  const { rows } = await exported('scripted', { design: 'react' });
  expect(rows.slice(0, 2).map(({ completion }) => completion[0]?.content)).toEqual([
    'Action: move_to_room living_room',
    'Thought: Next.\nAction: move_to speaker_1',
  ]);
});

it("learns a rule-based agent's own summaries, and none that was written for the expert", async () => {
  const { run, exported } = await openExports();
  const { replays } = await run({ agent: 'symbolic', name: 'rules', tasks: 'B-3-01' });
  await run({ agent: 'expert', name: 'expert', tasks: 'B-3-01' });
  const memoriesOf = async (name: string) =>
    (await exported(name, { design: 'llm' })).rows
      .filter(({ role }) => role === 'memory')
      .map(({ completion }) => JSON.parse(completion[0]?.content ?? '').memory);
  expect(await memoriesOf('rules')).toEqual(replays[0]?.steps.map(({ summary }) => summary));
  expect(await memoriesOf('expert')).toEqual([]);
});

it('warns of test tasks and their variations, and can keep them out', async () => {
  const { run, exported } = await openExports();
  const [[dev = ''], [test = '']] = [idsOfList('dev'), idsOfList('test')];
  const tasks = join(scratchFolder(), 'tasks.json');
  const ids = [`${dev}~1`, `${test}~4711`, `${test}~5`, `${test}0`];
  writeFileSync(tasks, JSON.stringify(ids.map((id) => speakerTask(id, [SPEAKER_ON]))));
  await run({ agent: 'oracle', name: 'varied', tasks });
  for (const format of ['sft', 'atif'] as const)
    expect((await exported('varied', { format })).summary?.warnings).toEqual([
      expect.stringContaining('1 task of the test split'),
    ]);
  expect((await exported('varied', { only: 'dev' })).summary).toMatchObject({
    episodes: 1,
    leftOut: { unselected: 3 },
    warnings: [],
  });
  await expect(exported('varied', { where: 'tier:reasoning' })).rejects.toThrow(
    '4 episodes outside the selection',
  );
  await run({ agent: 'oracle', name: 'hard', tasks: CHALLENGE });
  expect((await exported('hard')).summary?.warnings).toEqual([
    expect.stringContaining('1 task of challenge_test'),
  ]);
});

it('refuses a choice of prompts that cannot be met', async () => {
  const { run, runModel, exported } = await openExports();
  const { baseUrl } = await scriptedEndpoint(conversing(PLAN));
  for (const agent of ['react', 'tools'] as const)
    await runModel(baseUrl, 'B-3-01', { agent, name: agent });
  await run({ agent: 'oracle', name: 'oracle', tasks: 'B-3-01' });
  await expect(exported('react tools')).rejects.toThrow('a file holds one');
  await expect(exported('react', { design: 'sweep' })).rejects.toThrow('no design with prompts');
  await expect(exported('react', { design: 'external' })).rejects.toThrow('No outside agent');
  await expect(exported('react', { like: 'oracle' })).rejects.toThrow('has no prompts');
  await expect(exported('react', { like: 'tools', design: 'llm' })).rejects.toThrow('not both');
  expect((await exported('oracle tools')).rows.every(({ tools }) => tools)).toBe(true);
});
