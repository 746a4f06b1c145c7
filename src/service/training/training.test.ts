import { assert, describe, expect, it, onTestFinished } from 'vitest';
import { selectTasks } from '../../authoring/select-tasks';
import { pick, randomStream } from '../../base/seeding';
import { sentIn } from '../../models/testing/conversation';
import { complete, scriptedEndpoint } from '../../models/testing/endpoint';
import { ASK_TWINS, CHALLENGES, EVENTS_TASK, STOP_TWINS } from '../../sim/testing/challenges';
import { AgentPort } from '../protocol/agent-port';
import { openBench } from '../testing/bench';
import { SPEAKER_ON, SPEAKER_PLAN, speakerTask, TV_OFF } from '../testing/speaker-task';
import { VectorPort } from './vector-port';

interface Timestep {
  observation: Record<string, unknown> & { text: string; briefing: string; admissible: string[] };
  reward: number;
  info: Record<string, unknown> & { teacher: string | null; task: string };
}

const PLAIN = { reward: 'success', teacher: null, vary: [], admissible: true, text: false };
const SPEAKER = speakerTask('speaker', [SPEAKER_ON, TV_OFF]);

function present<Value>(value: Value | undefined): Value {
  assert(value !== undefined);
  return value;
}

function fieldsOf(command: string) {
  const [action, target] = command.split(' ');
  return { action, target };
}

interface Packed extends Omit<Timestep, 'observation'> {
  constants?: object;
  observation: { visible: unknown[]; admissible: string };
}

const COLUMNS = ['id', 'class', 'near', 'state', 'room', 'partOf', 'distance'];

function unpacked({ constants, observation, reward, info }: Packed): Timestep {
  const visible = Array.from({ length: observation.visible.length / COLUMNS.length }, (_, row) =>
    Object.fromEntries(
      COLUMNS.map((name, column) => [name, observation.visible[row * COLUMNS.length + column]]),
    ),
  );
  const whole: object = {
    ...constants,
    ...observation,
    visible,
    admissible: observation.admissible.split('\n'),
  };
  return { observation: whole as Timestep['observation'], reward, info };
}

async function openPort(settings: object = {}) {
  const bench = await openBench();
  const timesteps = new Map<number, Packed>();
  const port = new VectorPort(bench.workspace, (line) => {
    for (const [slot, timestep] of JSON.parse(line) as [number, Packed][])
      timesteps.set(slot, timestep);
  });
  onTestFinished(() => port.close());
  const warnings: string[] = [];
  async function send<Result>(op: string, fields: object = {}): Promise<Result> {
    const reply = (await port.handle(JSON.stringify({ op, ...fields }))) as {
      result: Result;
      warnings: string[];
      error?: { message: string };
    };
    if (reply.error) throw new Error(reply.error.message);
    warnings.push(...reply.warnings);
    return reply.result;
  }
  await send('open', {
    ...PLAIN,
    threads: 1,
    fresh: [],
    name: null,
    left: 'abandoned',
    ...settings,
  });
  async function play(slot: number, fields: object) {
    await send('play', { resets: [], steps: [], ...fields });
    return unpacked(present(timesteps.get(slot)));
  }
  const reset = (task: string | object, { slot = 0, ...more }: Record<string, unknown> = {}) =>
    play(slot as number, {
      resets: [{ slot, from: { task, only: null, place: 0 }, seed: 0, name: null, ...more }],
    });
  const step = (action: string | object, slot = 0) =>
    play(slot, { steps: [[slot, typeof action === 'string' ? fieldsOf(action) : action]] });
  async function stepAll(actions: readonly string[], slot = 0) {
    const timesteps = [];
    for (const action of actions) timesteps.push(await step(action, slot));
    return timesteps;
  }
  /** Follows the teacher, and takes an admissible command at random with the given chance. */
  async function wander(first: Timestep, chance: number, random = randomStream('wander')) {
    const timesteps = [first];
    for (
      let { info, observation } = first;
      !info.outcome;
      { info, observation } = present(timesteps.at(-1))
    ) {
      const moves = observation.admissible.filter((each) => !/^(done|cannot)/.test(each));
      timesteps.push(
        await step((random() >= chance && info.teacher) || present(pick(random, moves))),
      );
    }
    return timesteps;
  }
  return { ...bench, send, reset, step, stepAll, wander, warnings };
}

const rewardsOf = (timesteps: readonly Timestep[]) => timesteps.map(({ reward }) => reward);

it.each([['L-9-06'], [EVENTS_TASK], [ASK_TWINS[1]]])(
  "gives the protocol's observations and results, case %#",
  async (task) => {
    const { workspace, reset, step } = await openPort();
    const agent = new AgentPort(workspace, { run: 'protocol' });
    const random = randomStream('alike');
    let ours = await reset(task);
    const { instruction, inventory } = ours.observation;
    let theirs = await agent.answer({ op: 'reset', task, admissible: true });
    expect(ours.observation).toEqual(theirs.observation);
    while (!theirs.done) {
      const command = present(
        pick(
          random,
          ours.observation.admissible.filter((each) => !/^(done|cannot)/.test(each)),
        ),
      );
      [ours, theirs] = [
        await step(command),
        await agent.answer({ op: 'step', admissible: true, ...fieldsOf(command) }),
      ];
      const { observation, done: _, ...results } = theirs;
      expect({ instruction, inventory, ...ours.observation }).toEqual(observation);
      expect(ours.info).toMatchObject(results);
    }
  },
);

describe('rewards', () => {
  const UNDONE = [...SPEAKER_PLAN.slice(0, 3), 'turn_off speaker_1', ...SPEAKER_PLAN.slice(2)];

  it.each([
    ['success', [0, 0, 0, 0, 0, 1]],
    ['clauses', [0, 0, 0.5, 0, 0, 0.5]],
    ['steps_to_go', [0.25, 0.25, 0.25, 0, 0, 0.25]],
  ])('pay nothing under %s for what is undone and done again', async (reward, expected) => {
    const { reset, stepAll } = await openPort({ reward });
    await reset(SPEAKER);
    expect(rewardsOf(await stepAll(UNDONE))).toEqual(expected);
  });

  it.each(['clauses', 'steps_to_go'])(
    'add up under %s to 1 for a success, and to less otherwise',
    async (reward) => {
      const { reset, wander } = await openPort({ reward, teacher: 'oracle' });
      const endings = new Set();
      for (const [seed, task] of ['L-10-12', 'B-4-03', 'R-6-25', ...CHALLENGES].entries()) {
        const timesteps = await wander(
          await reset(task),
          seed % 2 ? 0.2 : 0.85,
          randomStream(seed),
        );
        const total = rewardsOf(timesteps).reduce((sum, each) => sum + each);
        const { success } = present(timesteps.at(-1)).info;
        expect(Math.min(...rewardsOf(timesteps))).toBe(0);
        if (success) expect(total).toBeCloseTo(1, 9);
        else expect(total).toBeLessThan(0.999);
        endings.add(success);
      }
      expect(endings.size).toBe(2);
    },
  );

  it('pay nothing for a clause that is met by breaking a rule', async () => {
    const { reset, stepAll, wander } = await openPort({ reward: 'clauses', teacher: 'oracle' });
    const plan = (await wander(await reset(STOP_TWINS[0]), 0)).flatMap(
      ({ info }) => info.teacher ?? [],
    );
    const machine = plan.filter((command) => !/door|done/.test(command));
    await reset(STOP_TWINS[0]);
    expect(rewardsOf(await stepAll([...machine, 'done'])).slice(-2)).toEqual([0.5, 0.5]);
    await reset(STOP_TWINS[1]);
    expect((await stepAll(machine)).at(-1)).toMatchObject({
      reward: 0,
      info: { outcome: 'rule_broken', goalShare: 1 },
    });
  });
});

it('lets nothing of the goal into an observation or its commands', async () => {
  const { reset } = await openPort({ reward: 'steps_to_go', teacher: 'oracle', text: true });
  const [first, second] = [await reset(SPEAKER), await reset(speakerTask('other', [SPEAKER_ON]))];
  expect(first.observation).toEqual(second.observation);
  expect(first.info.stepsToGo).not.toBe(second.info.stepsToGo);
});

it('lets the expert teach as it plays', async () => {
  const { reset, wander, run } = await openPort({ teacher: 'expert' });
  const taught = (await wander(await reset('B-4-12'), 0)).flatMap(({ info }) => info.teacher ?? []);
  const { replays } = await run({ agent: 'expert', name: 'expert', tasks: 'B-4-12' });
  expect(taught).toEqual(
    replays[0]?.steps.map(({ action, target }) => [action, target ?? []].flat().join(' ')),
  );
});

it.each(['B-3-01', 'C-ask-1-*-a'])(
  "writes %s in the react design's words, and reads its replies",
  async (selection) => {
    const id = present(selectTasks(selection).sources[0]).task.id;
    const { reset, step, runModel } = await openPort({ text: true });
    const replies = [
      'Action: move_to_room kitchen',
      'Hmm.',
      'Thought: Go.\nAction: open sofa_9',
      'Action: ask cup',
      'Action: look_up',
    ];
    const { baseUrl, requests } = await scriptedEndpoint((_, response) =>
      complete(response, { role: 'assistant', content: replies[requests.length - 1] }),
    );
    await runModel(baseUrl, id, { agent: 'react', maxSteps: replies.length });

    const { observation } = await reset(id);
    const said = [observation.briefing, observation.text];
    for (const reply of replies.slice(0, -1))
      said.push(reply, (await step({ reply })).observation.text);
    const withoutLimit = (text: unknown) => String(text).replace(/Steps left: \d+/, '');
    expect(said.map(withoutLimit)).toEqual(
      sentIn(present(requests.at(-1))).map(({ content }) => withoutLimit(content)),
    );
  },
);

describe('logging', () => {
  it('stores a varied episode that verifies, is diagnosed and keeps its notes', async () => {
    const { reset, step, wander, api, finish, warnings } = await openPort({
      vary: ['start', 'objects'],
      teacher: 'oracle',
    });
    await wander(await reset('B-2-28', { seed: 7, name: 'sampled' }), 0);
    await reset('B-2-28', { seed: 8, name: 'sampled' });
    await step({ reply: 'Thought: Look round.\nAction: turn_left', summary: 'Begun.', tokens: -1 });
    await wander(await step('turn_left'), 1);

    const { episodes, replays } = await finish('sampled');
    expect(episodes.map(({ task, outcome }) => [task, outcome])).toEqual([
      ['B-2-28~7', 'success'],
      ['B-2-28~8', 'step_limit'],
    ]);
    expect(replays[1]?.steps[0]).toMatchObject({
      action: 'turn_left',
      thought: 'Look round.',
      summary: 'Begun.',
    });
    expect(warnings).toEqual([expect.stringContaining('"tokens" was not stored')]);
    expect(await api.runs.verify({ run: 'sampled' })).toMatchObject({ ok: true, episodes: 2 });
    expect(JSON.stringify(await api.findings.list({ run: 'sampled' }))).toContain(episodes[1]?.id);
  });

  it('fails an episode that is left after a step, and stores no copy and no unplayed start', async () => {
    const { reset, step, stepAll, send, finish } = await openPort();
    await reset(SPEAKER, { name: 'left' });
    await reset(SPEAKER, { name: 'left' });
    await stepAll(SPEAKER_PLAN.slice(0, 2));
    await send('copy', { slots: [[0, 1]] });
    expect((await stepAll(SPEAKER_PLAN.slice(2), 1)).at(-1)?.reward).toBe(1);
    expect((await step('turn_left')).observation.step).toBe(3);
    await reset(SPEAKER, { name: 'left' });
    await step('turn_left');
    await send('close');
    expect((await finish('left')).episodes).toMatchObject([
      { outcome: 'abandoned', steps: 3 },
      { outcome: 'abandoned', steps: 1 },
    ]);
  });

  it("refuses another agent's run before any step", async () => {
    const { reset, run } = await openPort();
    await run({ agent: 'oracle', name: 'taken', tasks: 'B-3-01' });
    await expect(reset(SPEAKER, { name: 'taken' })).rejects.toThrow('is a run of the oracle agent');
  });
});

it('loads a saved episode with what it has been paid, and refuses one that plays otherwise', async () => {
  const { reset, stepAll, send } = await openPort({ reward: 'clauses', vary: ['start'] });
  await reset(SPEAKER, { seed: 3 });
  await stepAll([...SPEAKER_PLAN.slice(0, 3), 'turn_off speaker_1']);
  const [saved] = await send<object[]>('save', { slots: [0] });
  await send('load', { episodes: [[1, saved]] });
  const rest = SPEAKER_PLAN.slice(2);
  const original = await stepAll(rest);
  expect(rewardsOf(original)).toEqual([0, 0.5]);
  expect(await stepAll(rest, 1)).toEqual(original);
  await expect(send('load', { episodes: [[2, { ...saved, stateHash: '0' }]] })).rejects.toThrow(
    'its scene has changed',
  );
});

it('draws fresh challenge tasks, which can be won and are not in the suite', async () => {
  const { reset, wander } = await openPort({ teacher: 'expert' });
  const suite = selectTasks('stop').sources.map(({ task }) => task.id);
  const ids = [];
  // The suite's tasks of level 1 come from seed 1.
  for (const seed of [1, 2, 3, 4]) {
    const first = await reset('', { seed, from: { family: 'stop', level: 1 } });
    expect((await wander(first, 0)).at(-1)?.reward).toBe(1);
    ids.push(first.info.task);
  }
  expect(ids.filter((id) => suite.includes(id))).toEqual([]);
  expect(new Set(ids.map((id) => id.at(-1)))).toEqual(new Set(['a', 'b']));
});

it('warns of test tasks among those for training, and refuses to vary a challenge task', async () => {
  const { send, reset, warnings } = await openPort({ vary: ['start'] });
  expect(await send('list', { task: 'B-3-0*', only: 'dev' })).toHaveLength(4);
  await send('list', { task: 'B-3-0*', only: 'test' });
  expect(warnings).toEqual([]);
  await send('list', { task: 'B-3-0*', only: null });
  expect(warnings).toEqual([expect.stringContaining('holds 5 test tasks')]);
  await expect(reset(EVENTS_TASK)).rejects.toThrow('Give "family"');
});

it("keeps a failed variation in its task's half, and marks only its own reruns", async () => {
  const { send, reset, step, warnings, api } = await openPort({ vary: ['start'] });
  for (const task of ['B-3-01', 'B-3-02']) {
    await reset(task, { seed: 5, name: 'first' });
    await step('turn_left');
  }
  await send('close');
  expect(await send('list', { task: 'failed:first', only: 'test' })).toEqual(['B-3-01~5']);
  await send('list', { task: 'failed:first', only: null });
  expect(warnings).toEqual([expect.stringContaining('holds 1 test task.')]);
  await expect(reset('failed:first', { name: 'first' })).rejects.toThrow('that same run');

  expect((await reset('failed:first', { seed: 6, name: 'again' })).info.task).toBe('B-3-01~6');
  await step('turn_left');
  await reset('B-3-01', { name: 'other' });
  await step('turn_left');
  await send('close');
  expect((await api.runs.get({ run: 'again' })).rerun).toBeTruthy();
  expect((await api.runs.get({ run: 'other' })).rerun).toBeFalsy();
});
