import { expect, it } from 'vitest';
import { scratchFile } from '../../authoring/testing/folder';
import { conversing } from '../../models/testing/conversation';
import { scriptedEndpoint } from '../../models/testing/endpoint';
import { settingsOf } from '../../records/settings/freeze';
import { formatCommand } from '../../sim/actions/command';
import { CHORES_TASK, EVENTS_TASK } from '../../sim/testing/challenges';
import { getRun } from '../../store/lookup';
import { openBench } from '../testing/bench';
import { SPEAKER_ON, speakerTask } from '../testing/speaker-task';

const fileOf = (...tasks: object[]) => scratchFile('tasks.json', tasks);

it.each([
  { maxSteps: undefined, limits: [40, 60] },
  { maxSteps: 60, limits: [60, 60] },
  { maxSteps: 3, limits: [3, 3] },
])('gives the limits $limits when it is asked for $maxSteps', async ({ maxSteps, limits }) => {
  const { api, workspace, run, finish } = await openBench();
  const tasks = fileOf(CHORES_TASK, speakerTask('usual', [SPEAKER_ON]));
  const settings = { name: 'run', agent: 'random', tasks, maxSteps } as const;
  const runs = [
    await run(settings),
    await finish((await api.runs.rescore({ run: 'run', tasks, name: 'again' })).id),
  ];
  for (const { replays } of runs) expect(replays.map((each) => each.maxSteps)).toEqual(limits);
  await api.hand.start({ name: 'hand', tasks, maxSteps });
  const [first] = await api.episodes.list({ run: 'hand' });
  expect((await api.hand.look({ episode: first?.id ?? '' })).observation.stepsLeft).toBe(limits[0]);
  expect(settingsOf(getRun(workspace.db, 'run')).maxSteps).toBe(maxSteps);
  expect((await api.runs.estimate(settings)).steps[1]).toBe(limits.reduce((a, b) => a + b));
});

it('does not resume a study under a limit that it was not given', async () => {
  const { api, finish } = await openBench();
  const { baseUrl } = await scriptedEndpoint(conversing(['done']));
  const tasks = fileOf(CHORES_TASK);
  const study = { name: 'study', agent: 'react' as const, models: ['scripted'], baseUrl, tasks };
  await api.studies.start(study);
  await finish('study/scripted/react');
  await expect(api.studies.start({ ...study, maxSteps: 60 })).rejects.toThrow('other settings');
});

it('rescores by the ending that the task gives now', async () => {
  const { api, runModel, finish } = await openBench();
  const { baseUrl } = await scriptedEndpoint(conversing(['turn_left 0']));
  const { events = [], rules = [] } = EVENTS_TASK;
  const from = (step: number) =>
    rules.map((rule) => ({ ...rule, never: [{ ...rule.never[0], from: step }] }));
  const changes = [
    {},
    { rules: from(11) },
    { rules: from(20) },
    { events: [...events, { at: 5, say: 'Thank you.' }] },
  ];
  const edited = changes.map((change, place) => ({ ...EVENTS_TASK, id: `t${place}`, ...change }));
  const played = fileOf(...edited.map(({ id }) => ({ ...EVENTS_TASK, id })));
  const old = await runModel(baseUrl, played, { agent: 'react' });
  const { id } = await api.runs.rescore({ run: old.id, tasks: fileOf(...edited), name: 'new' });
  expect((await finish(id)).episodes).toMatchObject([
    { outcome: 'rule_broken', steps: 12 },
    { outcome: 'rule_broken', steps: 11 },
    { outcome: 'cancelled', error: expect.stringContaining('an old rule') },
    { outcome: 'cancelled', error: expect.stringContaining('stored results') },
  ]);
  expect((await api.runs.verify({ run: id })).ok).toBe(true);
});

it('has the rule-based agents end a challenge task themselves', async () => {
  const { run } = await openBench();
  const instruction = 'Turn on the speaker. Never turn on the oven.';
  const tasks = fileOf({
    ...CHORES_TASK,
    instruction,
    goal: [SPEAKER_ON],
    events: [],
    maxSteps: 500,
  });
  const actionsOf = async (agent: 'random' | 'sweep' | 'symbolic') =>
    (await run({ name: agent, agent, tasks })).replays[0]?.steps.map(formatCommand) ?? [];
  expect((await actionsOf('random')).at(-1)).toMatch(/^(done|cannot)$/);
  expect((await actionsOf('symbolic')).slice(-2)).toEqual(['turn_on speaker_1', 'done']);
  const swept = await actionsOf('sweep');
  expect([swept.includes('turn_on speaker_1'), swept.at(-1)]).toEqual([true, 'done']);
});
