import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { scratchFile, scratchFolder } from '../authoring/testing/folder';
import { following, scriptedEndpoint } from '../models/testing/endpoint';
import { openBench } from './testing/bench';

const idle = following('turn_left');

it('searches instructions, summaries and notes, takes any text as words, and forgets a removed run', async () => {
  const { api, runModel, workspace } = await openBench();
  const { baseUrl } = await scriptedEndpoint(idle);
  const { episodes } = await runModel(baseUrl, 'R-7-02', { maxSteps: 3 });
  await api.labels.add({
    episode: episodes[0]?.id ?? '',
    mode: 'none',
    step: 1,
    note: 'Naïve turning',
  });
  const found = async (text: string) =>
    (await api.workspace.search({ text })).map(({ where, step }) => [where, step]);
  expect([await found('SHIVER'), await found('note 3'), await found('naive')]).toEqual([
    [['instruction', null]],
    [['summary', 3]],
    [['note', 1]],
  ]);
  expect([await found('shivering mine'), await found('" OR NEAR( * --'), await found('%')]).toEqual(
    [[], [], []],
  );
  await api.runs.remove({ run: 'scripted' });
  expect(
    workspace.db.all(`SELECT rowid FROM episode_words WHERE episode_words MATCH 'note'`),
  ).toEqual([]);
});

it('logs a person’s play as a run, and hides the goal until the episode has ended', async () => {
  const { api, finish } = await openBench();
  await api.hand.start({ name: 'me', tasks: 'R-7-02,R-7-03' });
  const [episode = '', other = ''] = (await api.episodes.list({ run: 'me' })).map(({ id }) => id);
  const first = await api.hand.act({ episode, action: 'turn_on', target: 'heater_1' });
  expect(first).toMatchObject({
    outcome: 'pending',
    history: [{ ok: false }],
    observation: { stepsLeft: 59 },
  });
  expect([first.state.progress, Object.keys(first).includes('goal')]).toEqual([{}, false]);
  await expect(api.episodes.replay({ episode })).rejects.toThrow('its goal stays hidden');
  await expect(api.runs.resume({ run: 'me' })).rejects.toThrow('played by hand');

  await api.hand.act({ episode, action: 'move_to', target: 'heater_1' });
  expect((await api.hand.act({ episode, action: 'turn_on', target: 'heater_1' })).outcome).toBe(
    'success',
  );
  await expect(api.hand.giveUp({ episode })).rejects.toThrow('has ended');
  await api.hand.giveUp({ episode: other });
  expect(await finish('me')).toMatchObject({
    agent: 'human',
    status: 'finished',
    report: { overall: { sr: 0.5, steps: 3 } },
  });
  expect((await api.runs.verify({ run: 'me' })).ok).toBe(true);
});

describe('an edited prompt', () => {
  it.each(['memory', 'planning'] as const)(
    'for %s gets just what the stored step got, in one call, and changes nothing',
    async (probe) => {
      const { api, runModel, finish } = await openBench();
      const { baseUrl, requests } = await scriptedEndpoint(idle);
      const before = await runModel(baseUrl, 'R-7-02', {
        maxSteps: 4,
        preset: 'perception-noise-40',
      });
      const prompt = `${(await api.runs.request({ run: 'scripted' }))[`${probe}Prompt`]}Be brief.`;
      const { stored, tried } = await api.prompts.try({
        episode: before.episodes[0]?.id ?? '',
        step: 3,
        probe,
        prompt,
      });
      expect(tried.messages).toEqual([
        stored?.messages[0],
        { role: 'user', content: `${stored?.messages[1]?.content}\nBe brief.` },
      ]);
      expect([requests.length, await finish('scripted')]).toEqual([9, before]);
    },
  );

  it("starts from a request that freezes the run's own settings again", async () => {
    const { api, run, runModel } = await openBench();
    const [first, second] = [await scriptedEndpoint(idle), await scriptedEndpoint(idle)];
    const { manifest } = await runModel(first.baseUrl, 'R-7-02', {
      maxSteps: 1,
      window: 3,
      memoryBaseUrl: second.baseUrl,
      price: { prompt: 1, reply: 2 },
    });
    expect(
      (await run({ ...(await api.runs.request({ run: 'scripted' })), name: 'again' })).manifest,
    ).toEqual(manifest);
  });

  it('is warned of when its tasks are those that an earlier run failed', async () => {
    const { api, run } = await openBench();
    const { episodes } = await run({
      agent: 'oracle',
      name: 'short',
      tasks: 'R-7-0?',
      maxSteps: 2,
    });
    const tasks = episodes
      .filter(({ outcome }) => outcome !== 'success')
      .map(({ task }) => task)
      .join();
    expect((await run({ agent: 'oracle', name: 'retry', tasks })).warnings).toEqual([
      expect.stringContaining('chosen by their outcome in "short"'),
    ]);
    expect(await api.tasks.warnings({ tasks: 'R-7-01,R-7-02,R-7-03' })).toEqual([]);
  });
});

it('renames a run, and its study still knows it', async () => {
  const { api, finish } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(idle);
  const start = async () =>
    Promise.all(
      (
        await api.studies.start({
          name: 's',
          baseUrl,
          models: ['a', 'b'],
          tasks: 'R-7-02',
          maxSteps: 1,
        })
      ).map(({ id }) => finish(id)),
    );
  await start();
  await expect(api.runs.update({ run: 's/a/full', name: 's/b/full' })).rejects.toThrow(
    'exists already',
  );
  await api.runs.update({ run: 's/a/full', name: 'best', note: 'Keep.' });
  expect([await start(), requests.length]).toMatchObject([
    [{ name: 'best', note: 'Keep.' }, { name: 's/b/full' }],
    4,
  ]);
});

it('keeps its database when another is refused, or while a run is going', async () => {
  const { api, workspace, database } = await openBench();
  await expect(
    workspace.switchTo(scratchFile('thesis.db', 'words '.repeat(99)), false),
  ).rejects.toThrow('It is not a PRISM');
  const { baseUrl, requests } = await scriptedEndpoint(() => undefined);
  await api.runs.start({ agent: 'llm', model: 'scripted', baseUrl, name: 'slow', tasks: 'R-7-02' });
  await vi.waitUntil(() => requests.length > 0, 60_000);
  await expect(workspace.switchTo(join(scratchFolder(), 'other.db'), true)).rejects.toThrow(
    '"slow" is running here',
  );
  expect([workspace.database, (await api.runs.list()).length]).toEqual([database, 1]);
});
