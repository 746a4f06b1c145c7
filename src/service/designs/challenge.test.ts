import { describe, expect, it } from 'vitest';
import { trueSummary } from '../../agents/intervention/true-summary';
import { scratchFile } from '../../authoring/testing/folder';
import { hashOf } from '../../base/hash';
import { conversing, sentIn } from '../../models/testing/conversation';
import { following, scriptedEndpoint, type Received } from '../../models/testing/endpoint';
import { EVENTS_TASK } from '../../sim/testing/challenges';
import { stateAfter } from '../../sim/world/state';
import { getEpisode, getRun } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { frozenSimulation } from '../execution/frozen';
import { openBench } from '../testing/bench';
import { SPEAKER_ON, speakerTask } from '../testing/speaker-task';

const LINES = ['turn_left 0', 'ask keys', 'fly', 'done'];
const [OVEN = '', MOVED = '', CHANGED = ''] = EVENTS_TASK.events?.map(({ say }) => say) ?? [];
const ANSWER = 'I have nothing to add about that.';

const textOf = (request: Received | undefined) =>
  request
    ? sentIn(request)
        .map(({ content }) => content)
        .join('\n')
    : '';

/** Plays a challenge task, and then one of the paper's kind. */
async function play(agent: 'llm' | 'react' | 'tools', more: object = {}) {
  const { baseUrl, requests } = await scriptedEndpoint(
    agent === 'llm' ? following(...LINES) : conversing(LINES),
  );
  const tasks = scratchFile('tasks.json', [EVENTS_TASK, speakerTask('usual', [SPEAKER_ON])]);
  const settings = { agent, maxSteps: 5, concurrency: 1, ...more };
  const { episodes } = await (await openBench()).runModel(baseUrl, tasks, settings);
  const calls = agent === 'llm' ? 8 : 4;
  return { episodes, challenge: requests.slice(0, calls), usual: requests.slice(calls) };
}

describe.each([
  { agent: 'llm', released: '32463e70843bd0d8' },
  { agent: 'react', released: 'aa1335e67878c7df' },
  { agent: 'tools', released: 'd07942db951862b8' },
] as const)('$agent', ({ agent, released }) => {
  it('is told of the three actions and of each message, and other tasks get the released requests', async () => {
    const { episodes, challenge, usual } = await play(agent);
    expect(hashOf(usual.map(({ body }) => JSON.stringify(body)))).toBe(released);
    expect(episodes).toMatchObject([
      { outcome: 'false_done', steps: 4, refusals: 1 },
      { outcome: 'step_limit', steps: 5 },
    ]);
    const last = challenge.at(-1);
    expect(textOf(last)).toContain('does not end by itself');
    expect(textOf(last)).not.toContain('ends by itself');
    expect(textOf(last)).toContain('This is step 4. Steps left: 2. Questions left: 0.');
    expect(textOf(last)).toContain(`Message after step 3: ${CHANGED}`);
    const offered =
      agent === 'react'
        ? last?.system
        : JSON.stringify([last?.body.tools, last?.body.response_format]);
    expect(offered).toMatch(/pour[^]*done[^]*cannot[^]*ask/);
    const remembered = textOf(challenge.at(agent === 'llm' ? -2 : -1));
    for (const message of [OVEN, ANSWER, MOVED]) expect(remembered).toContain(message);
  });

  it('is told the same under a prompt that knows nothing of challenge tasks', async () => {
    const planningPrompt = '{{instruction}}\n{{summary}}\n' + (agent === 'llm' ? '' : '{{result}}');
    const last = textOf((await play(agent, { planningPrompt })).challenge.at(-1));
    for (const part of ['does not end by itself', '"cannot"', 'Questions left: 0', CHANGED])
      expect(last).toContain(part);
  });
});

it('keeps every message in the raw history', async () => {
  const { challenge } = await play('llm', { preset: 'raw-history' });
  expect(textOf(challenge.at(-1))).toContain(`Message after step 1: ${OVEN}`);
});

it('gives a true summary the messages, and a moved object where it was last seen', async () => {
  const { workspace, runModel } = await openBench();
  const { baseUrl } = await scriptedEndpoint(
    conversing(['look_down', 'turn_left', 'turn_left', 'done']),
  );
  const moved = { at: 3, say: 'I have tidied up.', set: { keys_1: { on_top_of: 'desk_1' } } };
  const task = {
    ...EVENTS_TASK,
    initialStates: { keys_1: { on_top_of: 'console_table_1' } },
    goal: [{ object: 'keys_1', on_top_of: 'couch_1' }],
    events: [moved],
    rules: [],
  };
  const { id, episodes } = await runModel(baseUrl, scratchFile('tasks.json', [task]), {
    agent: 'react',
  });
  const { db } = workspace;
  const episode = getEpisode(db, episodes[0]?.id ?? '');
  const simulation = frozenSimulation(db, getRun(db, id), episode);
  const steps = listSteps(db, episode.id);
  const state = stateAfter(simulation.start, steps);
  const observation = simulation.observe(state, steps.length);
  const turn = { observation, history: steps };
  const summary = trueSummary(turn, observation.visible, { simulation, state, steps });
  expect(summary).toContain('keys_1 (on console_table_1)');
  expect(summary).toContain(`Message after step 3: ${moved.say}`);
});
