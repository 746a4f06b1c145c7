import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../authoring/testing/folder';
import { conversing, sentIn, toolCall } from '../../models/testing/conversation';
import { complete, following, scriptedEndpoint, type Script } from '../../models/testing/endpoint';
import type { RunView } from '../runs/views';
import { cellsOf, studySchema } from '../studies/study';
import { openBench } from '../testing/bench';
import { exportRuns } from '../transfer/export';
import { importBundles } from '../transfer/import';

/** R-7-03 asks for the fan without naming it. */
const TASK = 'R-7-03';
const PLAN = ['move_to_room bedroom', 'move_to fan_1', 'turn_on fan_1'];
const IDLE = conversing(['turn_left', 'turn_right']);

const warningsOn = ({ warnings }: RunView, topic: RegExp) =>
  warnings.filter((each) => topic.test(each));

describe.each(['react', 'tools'] as const)('%s', (agent) => {
  async function play(script: Script, more = {}, pages = {}) {
    const endpoint = await scriptedEndpoint(script, pages);
    const bench = await openBench();
    const settings = { agent, maxSteps: 5, ...more };
    const run = await bench.runModel(endpoint.baseUrl, TASK, settings);
    const episode = run.episodes[0]?.id ?? '';
    async function fork(changes: object) {
      endpoint.requests.length = 0;
      await bench.finish((await bench.api.forks.start({ episode, step: 3, ...changes })).run);
      return endpoint.requests.map(sentIn);
    }
    return {
      ...bench,
      ...endpoint,
      settings,
      run,
      episode,
      fork,
      sent: endpoint.requests.map(sentIn),
    };
  }

  it('wins a task with one call a step, each request being the last with messages added', async () => {
    const { api, run, sent, requests, episode } = await play(conversing(PLAN));
    expect(run.episodes).toMatchObject([{ outcome: 'success', steps: 3, tokens: 330 }]);
    expect(run.replays[0]?.steps.map(({ thought, summary }) => [thought, summary])).toEqual([
      ['Plan 1.', null],
      ['Plan 2.', null],
      ['Plan 3.', null],
    ]);
    const [first, second, third] = sent;
    expect([sent.map(({ length }) => length), second?.slice(0, 2), third?.slice(0, 4)]).toEqual([
      [2, 4, 6],
      first,
      second,
    ]);
    expect(third?.at(-1)?.content).toMatch(/^2\. move_to fan_1: [^]*near: .*fan_1 \(off/);
    expect([requests[0]?.body.response_format, warningsOn(run, /JSON/)]).toEqual([undefined, []]);
    expect(await api.runs.verify({ run: run.id })).toMatchObject({ ok: true, steps: 3 });
    const [call] = await api.episodes.calls({ episode, step: 3 });
    expect(call?.messages.map(({ content }) => content)).toEqual(
      third?.map(({ content }) => content),
    );
  });

  it.each([0, 2])(
    'keeps the system message and the last %i steps under a window',
    async (window) => {
      const { sent } = await play(IDLE, { window });
      const last = sent.at(-1) ?? [];
      expect([last.length, last[0], last[1]?.role]).toEqual([2 + 2 * window, sent[0]?.[0], 'user']);
      expect(last[1]?.content).toMatch(new RegExp(`^${4 - window}\\. turn_`));
    },
  );

  it('resumes from a cap with the very requests of a run that never stopped', async () => {
    const whole = await play(IDLE);
    const { api, run, finish, requests } = await play(IDLE, { maxTotalTokens: 200 });
    expect([run.steps, run.pause]).toEqual([2, expect.stringContaining('cap of 200')]);
    await api.runs.resume({ run: run.id, maxTotalTokens: null });
    await finish(run.id);
    expect(requests.map(sentIn)).toEqual(whole.sent);
  });

  it('takes a second run’s answers from the cache', async () => {
    const { runModel, baseUrl, settings, requests, run } = await play(IDLE, { cache: true });
    const again = await runModel(baseUrl, TASK, { ...settings, name: 'again' });
    expect([requests.length, again.spent.tokens]).toEqual([5, 0]);
    expect(again.replays[0]?.steps).toEqual(run.replays[0]?.steps);
  });

  it('forks with the parent’s conversation, a forced action, a reminder or another prompt', async () => {
    const { sent, fork } = await play(IDLE);
    expect(await fork({})).toEqual(sent.slice(2));

    const [afterForced] = await fork({ action: 'move_to_room', target: 'bedroom' });
    expect(afterForced?.slice(0, 5)).toEqual(sent[2]?.slice(0, 5));
    expect(afterForced?.at(-1)?.content).toMatch(/^2\. turn_right.*\n3\. move_to_room bedroom/);

    const reminded = await fork({ summary: 'The fan is off.' });
    expect(
      reminded.map((each) => JSON.stringify(each).split('Reminder: The fan').length - 1),
    ).toEqual([1, 1, 1]);

    const [reworded] = await fork({ planningPrompt: 'Do: {{instruction}}\n---\n{{result}}' });
    expect(reworded?.[0]?.content).toMatch(/^Do: /);
    expect(reworded?.slice(1, 5)).toEqual(sent[2]?.slice(1, 5));
  });

  it('refuses a reminder at a forced step, which nobody would read', async () => {
    const { fork } = await play(IDLE);
    await expect(fork({ summary: 'The fan is off.', action: 'turn_left' })).rejects.toThrow(
      'would never read this summary',
    );
  });

  it('takes a whole action from a reasoning model that is then cut off', async () => {
    const message = {
      reasoning_content: 'Where is it?',
      content: 'Action: turn_left 45\nObservation: You see',
      tool_calls: [toolCall('a', 'turn_left', { target: 45 })],
    };
    const { run, requests } = await play((_, to) => complete(to, message, 'length'), {
      maxSteps: 1,
    });
    expect([requests.length, run.replays[0]?.steps]).toMatchObject([
      1,
      [{ action: 'turn_left', ok: true }],
    ]);
  });

  it('sends an imported run’s extra body to no address before it is trusted', async () => {
    const { api, workspace, run, episode, baseUrl } = await play(IDLE, { extraBody: { n: 8 } });
    workspace.db.run('UPDATE runs SET untrusted = 1 WHERE id = ?', run.id);
    await expect(api.forks.start({ episode, step: 1, baseUrl })).rejects.toThrow(
      'would add {"n":8} to each request',
    );
  });

  it('hands an episode to the other design at the same endpoint, with the steps so far', async () => {
    const [opening] = await (
      await play(IDLE)
    ).fork({ agent: agent === 'react' ? 'tools' : 'react' });
    expect(opening).toMatchObject([
      { role: 'system' },
      { role: 'user', content: expect.stringMatching(/^1\. turn_left.*\n2\. turn_right/) },
    ]);
  });

  it('is attributed with the repairs that reach it', async () => {
    const { api, run, finish, requests } = await play((request, response) =>
      (/Task: .*fan/.test(request.system) ? conversing(PLAN) : IDLE)(request, response),
    );
    const { reruns } = await api.attribution.start({ run: run.id, decisiveStep: false });
    await finish(reruns?.id ?? '');
    const [found] = (await api.attribution.report({ run: run.id })).episodes;
    expect(found?.cause).toBe('intent');
    expect(
      found?.arms.map(({ arm, skipped, rescues }) => [arm, skipped ? 'n/a' : rescues]),
    ).toEqual([
      ['placebo', 0],
      ['perception', 'n/a'],
      ['intent', 5],
      ['memory', 0],
      ['room', 'n/a'],
      ['all', 5],
    ]);
    // A sentence of the true summary is sent once, and then stays in the conversation.
    const repeats = requests
      .filter(({ system }) => !/Task: .*fan/.test(system))
      .map((each) => JSON.stringify(sentIn(each)).split('Rooms entered').length - 1);
    expect(new Set(repeats)).toEqual(new Set([0, 1]));
    expect(JSON.stringify(requests.map(sentIn))).not.toContain(String.raw`Reminder: \n`);
  });

  it('tries a prompt at a stored step, and refuses one whose system message would change', async () => {
    const { api, run, episode, sent } = await play(IDLE);
    const prompt = 'Be brief.\n---\n{{result}}';
    const { tried } = await api.prompts.try({ episode, step: 3, probe: 'planning', prompt });
    expect(tried.messages.map(({ content }) => content).slice(0, 3)).toEqual([
      'Be brief.',
      ...(sent[2]?.slice(1, 3).map(({ content }) => content) ?? []),
    ]);
    expect(
      await api.prompts.check({ run: run.id, probe: 'planning', prompt: '{{room}}\n---\nGo' }),
    ).toEqual([expect.stringContaining('{{room}} changes from step to step')]);
  });

  it('has its thoughts searched, checked against the world, exported and imported', async () => {
    const { api, workspace, run, episode } = await play(
      conversing(['turn_left'], (step) =>
        step === 2 ? 'I have turned on the fan. Huzzah.' : 'Hm.',
      ),
    );
    expect(await api.workspace.search({ text: 'huzzah' })).toMatchObject([
      { where: 'thought', step: 2 },
    ]);
    const { beliefs } = await api.diagnosis.get({ episode });
    expect(
      beliefs.flatMap(({ step, contradictions }) =>
        contradictions.map(({ claim }) => [step, claim]),
      ),
    ).toEqual([[2, 'I have turned on the fan.']]);
    const rows = await text(
      exportRuns(workspace, { runs: [run.id], format: 'jsonl', table: 'steps' }),
    );
    expect(JSON.parse(rows.split('\n')[1] ?? '').thought).toContain('Huzzah');

    const file = join(scratchFolder(), 'run.prism');
    writeFileSync(file, await buffer(exportRuns(workspace, { runs: [run.id], format: 'bundle' })));
    const other = await openBench();
    await importBundles(other.workspace.database, [{ file, name: file }], {});
    const readBack = (from: typeof api) =>
      Promise.all([from.episodes.replay({ episode }), from.episodes.calls({ episode, step: 5 })]);
    expect(await readBack(other.api)).toEqual(await readBack(api));
  });

  it('is estimated with prompts that grow, unless a window holds them', async () => {
    const { api, baseUrl } = await play(IDLE, { maxSteps: 1 });
    const price = { prompt: 1, reply: 1, cached: 0 };
    const estimate = (more: object) =>
      api.runs.estimate({ agent, name: 'x', model: 'm', baseUrl, tasks: TASK, price, ...more });
    const [short, long] = [await estimate({ maxSteps: 100 }), await estimate({ maxSteps: 1000 })];
    expect(long.tokensPerStep / short.tokensPerStep).toBeGreaterThan(7);
    expect((await estimate({ maxSteps: 1000, window: 5 })).tokensPerStep).toBeLessThan(
      short.tokensPerStep / 2,
    );
    // Only the low cost counts on the prompt cache.
    expect(short.cost?.[1]).toBeCloseTo(short.tokens[1] / 1e6, 5);
    expect(short.cost?.[0]).toBeLessThan(short.tokens[0] / 2e6);
    expect(short.prompts).toMatchObject([{ messages: [{ role: 'system' }, { role: 'user' }] }]);
  });

  it('warns of a context that a whole episode would outgrow', async () => {
    const pages = { '/v1/models': [200, { data: [{ id: 'scripted', max_model_len: 4096 }] }] };
    const { run } = await play(conversing(PLAN), { maxSteps: 60 }, pages);
    expect(warningsOn(run, /is served/)).toEqual([
      expect.stringMatching(/context of 4,096 .* 60 steps .*--window/),
    ]);
    const windowed = await play(conversing(PLAN), { maxSteps: 60, window: 2 }, pages);
    expect(warningsOn(windowed.run, /is served/)).toEqual([]);
  });
});

it('plays each design of a study with the settings that it takes', async () => {
  const { api, finish } = await openBench();
  const { baseUrl } = await scriptedEndpoint((request, response) =>
    request.body.response_format ? following('turn_left')(request) : IDLE(request, response),
  );
  const study = { name: 's', baseUrl, tasks: TASK, maxSteps: 2, thought: true };
  const runs = await api.studies.start({
    ...study,
    models: ['m', { model: 'm', agent: 'react' }, { model: 'm', agent: 'tools', window: 1 }],
    presets: ['full', 'no-ltm'],
  });
  const ended = await Promise.all(runs.map(({ id }) => finish(id)));
  expect(
    ended.map(({ name, steps, manifest }) => [
      name,
      steps,
      manifest.historyWindow,
      manifest.thought,
    ]),
  ).toEqual([
    ['s/m/full', 2, 10, true],
    ['s/m/no-ltm', 2, 10, true],
    ['s/m/react', 2, null, undefined],
    ['s/m/tools', 2, 1, undefined],
  ]);
  await expect(api.studies.start({ ...study, agent: 'react', models: ['m'] })).rejects.toThrow(
    'thought: Only the llm agent uses this',
  );
});

it('takes the roles of a study’s models from its own design', () => {
  const study = { name: 's', models: [{ planningModel: 'm' }] };
  expect(cellsOf(studySchema.parse({ ...study, agent: 'react' }))).toMatchObject([
    { name: 's/m/react' },
  ]);
  expect(() => cellsOf(studySchema.parse(study))).toThrow('Expected a model');
});
