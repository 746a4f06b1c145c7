import { setImmediate } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import type { Api } from '../contract';
import { AgentPort } from '../protocol/agent-port';
import { openBench } from '../testing/bench';

const WANDER = [
  'move_to_room living_room',
  'move_to speaker_1',
  'turn_left',
  'move_to_room kitchen',
];

async function openForks() {
  const bench = await openBench();
  const { api, workspace } = bench;
  const fork = async (request: Parameters<Api['forks']['start']>[0]) => {
    const { id, run } = await api.forks.start(request);
    await workspace.runner.finished(run);
    return api.episodes.replay({ episode: id });
  };
  const endpoint = await scriptedEndpoint(following(...WANDER));
  const scripted = async () => {
    const { replays } = await bench.runModel(endpoint.baseUrl, 'B-3-01', { maxSteps: 6 });
    endpoint.requests.length = 0;
    return replays[0]?.id ?? '';
  };
  return { ...bench, fork, endpoint, scripted };
}

it.each(['symbolic', 'random', 'sweep', 'oracle'] as const)(
  'reproduces the %s agent hash for hash, from any step',
  async (agent) => {
    const { run, fork } = await openForks();
    const { replays } = await run({
      agent,
      name: 'parent',
      tasks: 'L-9-01',
      repeats: 2,
      seed: 3,
      maxSteps: 12,
    });
    const parent = replays[1];
    for (const step of [1, 4, parent?.steps.length ?? 0]) {
      const { steps, outcome } = await fork({ episode: parent?.id ?? '', step });
      expect([steps, outcome]).toEqual([parent?.steps, parent?.outcome]);
    }
  },
);

it("restores a model's memory, pays only for its own steps, and leaves the parent's results alone", async () => {
  const { api, fork, endpoint, scripted } = await openForks();
  const episode = await scripted();
  const before = [await api.runs.list(), await api.episodes.list({ run: 'scripted' })];
  const child = await fork({ episode, step: 4 });
  expect([child.steps, child.tokens]).toEqual([
    (await api.episodes.replay({ episode })).steps,
    6 * 220,
  ]);
  expect(endpoint.requests).toHaveLength(6);
  const inherited = await api.episodes.calls({ episode: child.id, step: 2 });
  expect(inherited).toHaveLength(2);
  expect(inherited).toEqual(await api.episodes.calls({ episode, step: 2 }));
  expect([await api.runs.list(), await api.episodes.list({ run: 'scripted' })]).toEqual(before);
  expect((await api.runs.verify({ run: child.run })).ok).toBe(true);
});

it('edits the summary or forces an action at one step, and goes on from that', async () => {
  const { api, fork, scripted } = await openForks();
  const episode = await scripted();
  const edited = await fork({ episode, step: 2, summary: 'Note 4 {{instruction}}' });
  expect(edited.steps.slice(1, 3)).toMatchObject([
    { summary: 'Note 4 {{instruction}}', target: 'kitchen' },
    { summary: 'Note 5 of <b>mine</b>.', target: 'living_room' },
  ]);
  const unheard = await fork({ episode, step: 6, preset: 'no-summary', summary: 'Zebra' });
  expect(JSON.stringify(await api.episodes.calls({ episode: unheard.id, step: 6 }))).toContain(
    'Memory: Zebra',
  );
  const forced = await fork({ episode, step: 3, action: 'turn_on', target: 'speaker_1' });
  expect(forced.steps.slice(2, 4)).toMatchObject([
    { action: 'turn_on', met: ['a'] },
    { target: 'kitchen' },
  ]);
  expect((await fork({ episode: forced.id, step: 3 })).steps).toEqual(forced.steps);
});

it('changes the model, the preset and a prompt, and sends no key to a new address', async () => {
  const { api, fork, endpoint, runModel } = await openForks();
  process.env.FORK_KEY = 'secret';
  const { replays } = await runModel(endpoint.baseUrl, 'B-3-01', {
    maxSteps: 3,
    apiKeyEnv: 'FORK_KEY',
    memoryModel: 'small',
  });
  const other = await scriptedEndpoint(following('turn_right'));
  const changes = {
    model: 'other',
    baseUrl: other.baseUrl,
    preset: 'no-ltm',
    planningPrompt: 'Go: {{summary}}',
  } as const;
  const child = await fork({ episode: replays[0]?.id ?? '', step: 3, ...changes });
  const [memory, planning] = await api.episodes.calls({ episode: child.id, step: 3 });
  expect([memory?.parameters.model, planning?.messages, child.fork?.title]).toEqual([
    'other',
    [{ role: 'user', content: 'Go: Note 3 of <b>mine</b>.' }],
    'other, no-ltm, another planning prompt',
  ]);
  expect(JSON.stringify(memory?.messages)).not.toContain('Objects in each room');
  expect(JSON.stringify(endpoint.visits)).toContain('secret');
  expect(JSON.stringify(other.visits)).not.toContain('secret');
});

it('is taken over by hand, stands in a tree, and goes with its parent', async () => {
  const { api, fork, scripted } = await openForks();
  const episode = await scripted();
  const mine = await api.forks.start({ episode, step: 3, agent: 'human' });
  await api.hand.act({ episode: mine.id, action: 'turn_on', target: 'speaker_1' });
  expect(
    (await api.hand.act({ episode: mine.id, action: 'turn_off', target: 'tv_1' })).outcome,
  ).toBe('success');
  const grandchild = await fork({ episode: mine.id, step: 4, agent: 'oracle' });
  const sibling = await fork({ episode: mine.id, step: 2 });
  const tree = async () =>
    (await api.forks.family({ episode })).map(({ id, depth }) => [id, depth]);
  expect(await tree()).toEqual([
    [episode, 0],
    [mine.id, 1],
    [grandchild.id, 2],
    [sibling.id, 1],
  ]);

  await api.forks.remove({ episode: mine.id });
  expect(await tree()).toEqual([
    [episode, 0],
    [sibling.id, 1],
  ]);
  await api.runs.remove({ run: 'scripted' });
  await expect(api.episodes.replay({ episode: sibling.id })).rejects.toThrow('There is no episode');
});

it("stops a fork's own forks before it is removed", async () => {
  const { api, workspace, fork, runModel } = await openForks();
  let isSilent = false;
  const wander = following(...WANDER);
  const { baseUrl, requests } = await scriptedEndpoint((request) =>
    isSilent ? undefined : wander(request),
  );
  const { episodes } = await runModel(baseUrl, 'B-3-01', { maxSteps: 4 });
  const child = await fork({ episode: episodes[0]?.id ?? '', step: 2 });
  isSilent = true;
  requests.length = 0;
  const grandchild = await api.forks.start({ episode: child.id, step: 3 });
  await vi.waitUntil(() => requests.length > 0, 60_000);

  await api.forks.remove({ episode: child.id });
  const stopped = workspace.runner.finished(grandchild.run).then(() => 'stopped');
  expect(await Promise.race([stopped, setImmediate('going')])).toBe('stopped');
});

it("restores only the world of an outside agent's episode", async () => {
  const { workspace, fork, endpoint } = await openForks();
  const port = new AgentPort(workspace, { run: 'outside' });
  const { episode = '' } = await port.handle('{"op": "reset", "task": "B-3-01"}');
  await port.handle(
    '{"op": "step", "action": "move_to_room", "target": "study", "summary": "Private notes"}',
  );
  port.close();
  await expect(fork({ episode, step: 2 })).rejects.toThrow('Choose who goes on');
  await fork({
    episode,
    step: 2,
    model: 'scripted',
    baseUrl: endpoint.baseUrl,
    maxTotalTokens: 200,
  });
  const prompt = endpoint.requests.find(({ probe }) => probe === 'memory')?.prompt;
  expect(prompt).toMatch(
    /The robot is in: study[^]*Previous summary: none yet\n\nLatest actions:\nnone yet/,
  );
});

it('refuses what it cannot do, and stores nothing', async () => {
  const { api, run, fork } = await openForks();
  const episode =
    (await run({ agent: 'random', name: 'parent', tasks: 'B-3-01', maxSteps: 3 })).episodes[0]
      ?.id ?? '';
  const refusals = [
    [{ step: 4 }, 'cannot be forked at step 4'],
    [{ summary: 'Hello' }, 'reads no summary'],
    [{ action: 'turn_onn' }, 'Did you mean "turn_on"'],
    [{ target: 'tv_1' }, 'needs an action'],
    [{ agent: 'symbolic', targetRoom: 'attic' }, 'no room "attic"'],
    [{ action: 'pick_up' }, "needs the object's id"],
    [{ action: 'pick_up', target: 'nonsuch' }, 'No object has the id'],
    [{ agent: 'llm' }, 'needs a model'],
    [{ preset: 'no-ltm' }, 'Only the llm agent'],
  ] as const;
  for (const [changes, message] of refusals)
    await expect(fork({ episode, step: 1, ...changes })).rejects.toThrow(message);
  expect(await api.forks.family({ episode })).toHaveLength(1);
});

it.each([
  ['UPDATE runs SET rules_version = 0', 'ran under rules version 0'],
  [
    "UPDATE steps SET state_hash = 'old' WHERE step = 2",
    'no longer re-executes as it was recorded',
  ],
])(
  'says why an episode of an older engine cannot be forked, and still replays it',
  async (ageing, why) => {
    const { api, workspace, fork, scripted } = await openForks();
    const episode = await scripted();
    workspace.db.run(ageing);
    expect(await api.forks.obstacle({ episode })).toContain(why);
    await expect(fork({ episode, step: 1 })).rejects.toThrow(why);
    await expect(api.attribution.start({ run: 'scripted' })).rejects.toThrow(why);
    expect((await api.episodes.replay({ episode })).steps).toHaveLength(6);
    expect((await api.diagnosis.get({ episode })).unmet).toHaveLength(2);
  },
);

it("gives every role the model that is named, though it is Planning's already", async () => {
  const { runModel, fork, endpoint } = await openForks();
  const { baseUrl, requests } = endpoint;
  const apart = await scriptedEndpoint(following(...WANDER));
  const memory = { memoryModel: 'small', memoryBaseUrl: apart.baseUrl };
  const { episodes } = await runModel(baseUrl, 'B-3-01', { maxSteps: 1, ...memory });
  const episode = episodes[0]?.id ?? '';
  const child = await fork({ episode, step: 1, model: 'scripted', baseUrl, temperature: 0.3 });
  expect(child.fork?.title).toBe('scripted, other temperature');
  expect(apart.requests).toHaveLength(1);
  expect(requests.map(({ body }) => body.model)).toEqual(['scripted', 'scripted', 'scripted']);
});
