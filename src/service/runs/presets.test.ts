import { beforeAll, describe, expect, it, vi } from 'vitest';
import { visualPerception } from '../../agents/llm/perception';
import type { Preset } from '../../agents/llm/presets';
import { placeholderText } from '../../agents/placeholder-text';
import { parseTemplate } from '../../agents/template';
import { mean } from '../../analysis/statistics';
import type { ProvedTask } from '../../authoring/prove-task';
import { looseCalls, textAnswer } from '../../models/call';
import { endpointFrom } from '../../models/endpoint';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { tokenCounter } from '../../models/token-count';
import { agentSpecOf } from '../../records/settings/freeze';
import { runSettingsSchema } from '../../records/settings/schema';
import { loadPhysics } from '../../sim/physics/rapier';
import { DEFAULT_LIMITS } from '../../sim/rules';
import { turnOf } from '../execution/turn';
import { picturesOf } from '../pictures/pictures';
import { provedTasks } from '../tasks/prove';
import { openBench } from '../testing/bench';
import { dryRun, spread } from './dry-run';

vi.mock('../../agents/placeholder-text', { spy: true });

const BASE = { name: 'a', agent: 'llm', model: 'scripted', baseUrl: 'http://127.0.0.1:1/v1' };
let tasks: ProvedTask[];
let kitchen: ProvedTask;

beforeAll(async () => {
  await loadPhysics();
  tasks = await provedTasks('ablation');
  kitchen = tasks[0] as ProvedTask;
});

async function play(
  more: object,
  steps: number,
  task = kitchen,
  summary?: (step: number) => string,
  seed = 0,
) {
  const spec = agentSpecOf(runSettingsSchema.parse({ ...BASE, ...more }));
  if (summary) vi.mocked(placeholderText).mockImplementation((_, step) => summary(step));
  const calls = await dryRun({ spec, seed, limits: DEFAULT_LIMITS }, task, steps);
  vi.mocked(placeholderText).mockReset();
  return calls.map(({ step, question, answer }) => ({
    ...question,
    question,
    answer,
    step,
    probe: question.role,
    reply: answer.reply ?? '',
  }));
}

/** The lines of each probe's prompt at step 2, and whether a picture came with it. */
async function promptsOf(more: object, step = 2, seed = 0) {
  const exchanges = (await play(more, step, kitchen, (at) => `Note ${at}.`, seed)).filter(
    (each) => each.step === step,
  );
  const linesOf = (probe: string) =>
    exchanges
      .filter((each) => each.probe === probe)
      .flatMap(({ messages, image }) => [
        ...(image ? ['(picture)'] : []),
        ...messages.flatMap(({ content }) => content.split('\n').filter(Boolean)),
      ]);
  return { memory: linesOf('memory'), planning: linesOf('planning') };
}

const only = (lines: string[], others: string[]) => lines.filter((line) => !others.includes(line));
const beginning = (...starts: string[]) =>
  starts.map((start) => expect.stringMatching(new RegExp(`^${start}`)));

it.each<[Preset, 'memory' | 'planning', string[], string[]]>([
  [
    'no-ltm',
    'memory',
    [
      'Objects in each room',
      'hallway: ',
      'living_room: ',
      'kitchen: ',
      'bedroom: ',
      'bathroom: ',
      'study: ',
    ],
    [],
  ],
  ['visual-map', 'memory', [], ['\\(picture', 'The picture is the floor plan']],
  ['no-summary', 'planning', ['Memory: Note 2'], []],
  [
    'raw-history',
    'planning',
    ['Memory: Note 2'],
    ['Actions so far', '1. move_to_room living_room: Went'],
  ],
  ['no-target-room', 'planning', ['Target room: living_room'], []],
  ['no-room-options', 'planning', ['Rooms: hallway, living_room'], []],
])(
  "%s changes %s's prompt in its one way, and leaves the other's alone",
  async (preset, probe, removed, added) => {
    const [full, changed] = [await promptsOf({}), await promptsOf({ preset })];
    expect([only(full[probe], changed[probe]), only(changed[probe], full[probe])]).toEqual([
      beginning(...removed),
      beginning(...added),
    ]);
    const other = probe === 'memory' ? 'planning' : 'memory';
    expect(changed[other]).toEqual(full[other]);
  },
);

describe('noise', () => {
  const wordsOf = (lines: string[], pattern: RegExp) =>
    lines
      .filter((line) => pattern.test(line))
      .flatMap((line) =>
        line
          .replace(/ \(.*?\)|,/g, '')
          .split(' ')
          .slice(1)
          .map((word) => `${line.split(':')[0]} ${word}`),
      );
  const inventory = async (preset: Preset, step = 1, seed = 0) =>
    wordsOf((await promptsOf({ preset }, step, seed)).memory, /^(hallway|\w*room|kitchen|study): /);

  it('removes inventory entries: the same at every step, and others under another seed', async () => {
    const [all, light, heavy] = [
      await inventory('full'),
      await inventory('memory-noise-20'),
      await inventory('memory-noise-40'),
    ];
    expect([light.length / all.length, heavy.length / all.length]).toEqual([
      expect.closeTo(0.8, 0.7),
      expect.closeTo(0.6, 0.7),
    ]);
    expect([only(heavy, light), await inventory('memory-noise-40', 3)]).toEqual([[], heavy]);
    expect(await inventory('memory-noise-40', 1, 1)).not.toEqual(heavy);
    expect((await promptsOf({ preset: 'memory-noise-40' })).planning).toEqual(
      (await promptsOf({})).planning,
    );
  });

  it('hides far objects from both probes, and never a near one', async () => {
    const seen = async (preset: Preset, pattern: RegExp) => {
      const exchanges = await Promise.all(
        spread(tasks, 9).map((task) => play({ preset }, 3, task)),
      );
      return exchanges
        .flat()
        .flatMap(({ messages }) => wordsOf(messages.at(-1)?.content.split('\n') ?? [], pattern));
    };
    const far = (await seen('full', /^far: /)).length;
    expect((await seen('perception-noise-20', /^far: /)).length / far).toBeCloseTo(0.8, 0.7);
    expect((await seen('perception-noise-40', /^far: /)).length / far).toBeCloseTo(0.6, 0.7);
    const near = await seen('full', /^near: /);
    expect(near).toContainEqual(expect.stringMatching(/^near \w+_\d+$/));
    expect(await seen('perception-noise-40', /^near: /)).toEqual(near);
  });

  it('is alike for every model and repeat, and what it hides cannot be targeted', async () => {
    const { runModel } = await openBench();
    const { baseUrl } = await scriptedEndpoint(following('turn_left 0'));
    const noisy = { preset: 'perception-noise-40', maxSteps: 2 } as const;
    const first = await runModel(baseUrl, 'B-1-05', { ...noisy, repeats: 2 });
    const missed = first.replays[0]?.steps[0]?.missed ?? [];
    const guesser = await scriptedEndpoint(following(`move_to ${missed[0]}`));
    const second = await runModel(guesser.baseUrl, 'B-1-05', {
      ...noisy,
      name: 'other',
      model: 'other',
    });
    expect(
      [...first.replays, ...second.replays].flatMap(({ steps }) =>
        steps.map((step) => step.missed),
      ),
    ).toEqual(Array(6).fill(missed));
    expect(second.replays[0]?.steps[0]?.reason).toBe('not_visible');
  });
});

it('maps the types that a model names to visible ids, and tells what it invented', async () => {
  const { simulation } = kitchen;
  const observation = simulation.observe(simulation.start, 0);
  const camera = { take: () => Promise.resolve('data:,') };
  const reply = JSON.stringify({ objects: ['Dining chairs', 'refrigerator', 'bed', 'unicorn'] });
  const { percept, invented } = await visualPerception(
    parseTemplate('{{classes}}'),
    endpointFrom({ baseUrl: 'http://127.0.0.1:1' }),
    () => Promise.resolve(textAnswer(reply)),
  )({
    ...turnOf({ seed: 0, task: '', repeat: 0 }, observation, []),
    pictures: picturesOf(camera, simulation.scene, simulation.start),
    calls: looseCalls(),
    signal: new AbortController().signal,
  });
  expect([percept.map(({ id }) => id), invented]).toEqual([
    ['refrigerator_1', 'refrigerator_door_1', 'dining_chair_1', 'dining_chair_2', 'dining_chair_3'],
    ['bed', 'unicorn'],
  ]);
});

it('sends and stores the floor plan as a PNG, with no browser', async () => {
  const { runModel, api } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(following('turn_left'));
  const { episodes } = await runModel(baseUrl, 'B-1-05', { preset: 'visual-map', maxSteps: 1 });
  const images = (await api.episodes.calls({ episode: episodes[0]?.id ?? '', step: 1 })).map(
    ({ image }) => image,
  );
  expect(images).toEqual([requests[0]?.image, null]);
  const png = Buffer.from(images[0]?.split(',')[1] ?? '', 'base64');
  expect([
    png.toString('latin1', 1, 4),
    Math.max(png.readUInt32BE(16), png.readUInt32BE(20)),
  ]).toEqual(['PNG', 768]);
});

it('lets a fact from step 2 reach the planner at step 40, through the summary alone', async () => {
  const { runModel } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(({ probe, prompt }) => {
    if (probe === 'planning')
      return JSON.stringify(
        requests.length === 4 ? { action: 'open', target: 'okapi_7' } : { action: 'turn_left' },
      );
    return JSON.stringify({
      memory: prompt.includes('okapi_7') ? 'There is no okapi_7.' : 'Nothing yet.',
      target_room: 'study',
    });
  });
  await runModel(baseUrl, 'B-1-05', { maxSteps: 40 });
  const [memory, planning] = requests.slice(-2).map(({ prompt }) => prompt);
  expect([requests.length, memory?.includes('open okapi_7'), planning]).toEqual([
    80,
    false,
    expect.stringContaining('Memory: There is no okapi_7.'),
  ]);
});

describe('tokens', () => {
  it('come to 2,000 a step or fewer, over 60 steps of the ablation list with a changing 80-word summary', async () => {
    const count = await tokenCounter();
    const calls = [];
    for (const task of tasks) calls.push(...(await play({}, 60, task)).map(count));
    const perStep = 2 * (mean(calls.map(({ prompt, reply }) => prompt + reply)) ?? NaN);
    console.info(`${Math.round(perStep)} tokens a step`);
    expect([calls.length, perStep > 1000, perStep <= 2000]).toEqual([45 * 120, true, true]);
  });

  it.each([
    ['full', 0, 60],
    ['raw-history', 1000, Infinity],
  ])('of %s grow by %i to %d characters over 40 steps', async (preset, least, most) => {
    const exchanges = await play({ preset }, 60, kitchen, () => 'The same.');
    const size = (step: number) =>
      JSON.stringify(exchanges.filter((each) => each.step === step).map(({ messages }) => messages))
        .length;
    expect(size(60) - size(20)).toSatisfy((growth: number) => growth >= least && growth <= most);
  });

  it('begin with all that does not change, for every task in an apartment', async () => {
    const other = tasks.findLast(({ task }) => task.apartment === kitchen.task.apartment);
    const [first, last] = [(await play({}, 1))[0], (await play({}, 3, other))[4]].map(
      (each) => each?.messages.map(({ content }) => content).join('\n') ?? '',
    );
    const unchanging = first?.slice(0, first.indexOf('The robot is in')) ?? '';
    expect([unchanging.includes('study: armchair'), last?.startsWith(unchanging)]).toEqual([
      true,
      true,
    ]);
  });
});

describe('a prompt of your own', () => {
  it('is filled in one pass, whatever its line ends, and loses only what the preset withholds', async () => {
    const planningPrompt =
      '\uFEFFBe brief.\r\n---\r\nKnown:\r\n{{ summary }}\r\n{{room}} after {{summary}}';
    const messages = async (preset: Preset) =>
      (await play({ planningPrompt, preset }, 1, kitchen, () => '{{room}} $&'))[1]?.messages.map(
        ({ content }) => content,
      );
    expect(await messages('full')).toEqual([
      'Be brief.',
      'Known:\n{{room}} $&\nkitchen after {{room}} $&',
    ]);
    expect(await messages('no-summary')).toEqual(['Be brief.', 'kitchen after unknown']);
  });

  it.each([
    [{ memoryPrompt: '{{instrution}}' }, 'Did you mean "instruction"?'],
    [{ memoryPrompt: '{{targetRoom}}' }, 'The memory prompt has no variable {{targetRoom}}'],
    [{ planningPrompt: 'Do {{instruction}' }, 'is no variable'],
    [{ planningPrompt: 'System\n---\n' }, 'no text for the user'],
    [{ planningPrompt: '{{instruction}}', preset: 'no-summary' }, 'works through {{summary}}'],
  ])('is refused as %j', async (more, cause) => {
    await expect(play(more, 1)).rejects.toThrow(cause);
  });
});
