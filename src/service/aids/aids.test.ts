import { expect, it } from 'vitest';
import { describeImport } from '../../analysis/imported-run';
import { present } from '../../base/testing/present';
import { scriptedEndpoint } from '../../models/testing/endpoint';
import { AgentPort } from '../protocol/agent-port';
import { openBench } from '../testing/bench';
import { carrying } from '../testing/bundles';

const NEEDS = 'R-6-20,R-5-03,L-8-16';

it('rescues with the aid that the agent lacks, and leaves its score alone', async () => {
  const bench = await openBench();
  const { api, workspace } = bench;
  const before = await bench.run({ agent: 'oracle', name: 'hurried', tasks: NEEDS, maxSteps: 2 });
  const roomy = await bench.run({ agent: 'oracle', name: 'roomy', tasks: 'B-4-11', maxSteps: 4 });
  expect(await api.findings.list({ run: 'roomy' })).toMatchObject([
    { stage: 'out_of_steps', share: 1 },
  ]);

  const choice = { run: 'roomy', aids: ['Double-Steps', 'head_start:2', 'wording'], finding: 1 };
  expect(await api.aids.estimate(choice)).toMatchObject({
    reruns: 3,
    steps: [4 + 6 + 2, 4 + 8 + 2],
    tokens: [0, 0],
  });
  const { reruns } = await api.aids.start(choice);
  const { replays } = await bench.finish(present(reruns).id);
  expect(
    replays.map(({ fork, maxSteps, outcome, steps }) => [
      fork?.aid,
      maxSteps,
      outcome,
      steps.length,
    ]),
  ).toEqual([
    ['placebo', 4, 'step_limit', 4],
    ['double_steps', 8, 'success', 6],
    ['head_start:2', 4, 'step_limit', 4],
  ]);
  expect((await api.aids.report({ run: 'roomy' })).findings).toMatchObject([
    { number: 1, aids: [{ aid: 'double_steps', rescues: 1, placeboRescues: 0 }, { rescues: 0 }] },
  ]);
  expect(await api.aids.estimate(choice)).toMatchObject({ steps: [0, 0] });
  expect((await api.runs.get({ run: 'roomy' })).report).toEqual(roomy.report);
  expect((await api.runs.list()).map(({ name }) => name)).toEqual(['roomy', 'hurried']);
  const refusal = 'holds aided reruns';
  await expect(api.runs.compare({ a: 'roomy', b: present(reruns).id })).rejects.toThrow(refusal);
  await expect(api.findings.compare({ run: present(reruns).id, against: 'roomy' })).rejects.toThrow(
    refusal,
  );
  await expect(
    bench.run({ agent: 'oracle', name: 'again', tasks: `failed:${present(reruns).id}` }),
  ).rejects.toThrow(refusal);

  // Every kind of aided episode verifies, and travels in a bundle.
  const all = await api.aids.start({ run: 'hurried', aids: ['all'] });
  await workspace.runner.finished(present(all.reruns).id);
  const other = await openBench();
  await carrying('hurried')(bench, other);
  const imported = await carrying('roomy')(bench, other);
  expect(imported.map(describeImport)).toEqual(['roomy: 1 episode, 3 forks and 0 tags added.']);
  for (const run of ['hurried', 'roomy']) {
    const [ours, theirs] = [await api.aids.report({ run }), await other.api.aids.report({ run })];
    expect([theirs.findings, theirs.episodes]).toEqual([ours.findings, ours.episodes]);
    expect(await other.api.runs.verify({ run: present(theirs.reruns).id })).toMatchObject({
      ok: true,
    });
  }
  expect((await api.runs.get({ run: 'hurried' })).report).toEqual(before.report);
});

it('gives a model the aided task, tells it nothing of a head start, and prices the reruns first', async () => {
  const bench = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(() => 'Action: look_up');
  const {
    replays: [failure],
  } = await bench.runModel(baseUrl, 'R-7-02', { agent: 'react', maxSteps: 3, concurrency: 1 });
  const choice = { run: 'scripted', aids: ['wording', 'head_start:1'] };
  requests.length = 0;
  const { steps, tokens } = await bench.api.aids.estimate(choice);
  expect([steps[1], tokens?.[1], requests.length]).toEqual([8, 8 * 110, 0]);

  const { reruns } = await bench.api.aids.start(choice);
  const { spent } = await bench.finish(present(reruns).id);
  expect(spent.tokens).toBe(8 * 110);
  const firsts = requests.filter(({ body }) => (body.messages as unknown[]).length === 2);
  expect(
    firsts.map(({ system }) => system.includes(present(present(failure).definition.explicit))),
  ).toEqual([false, true, false]);
  expect(firsts[2]?.prompt).toContain('You are in: living_room');
  expect(firsts[2]?.prompt).not.toContain('move_to_room');
});

it('hands an outside agent its reruns, again after an interruption', async () => {
  const { api, workspace } = await openBench();
  const port = new AgentPort(workspace, { run: 'mine' });
  const say = (message: object) => port.handle(JSON.stringify(message));
  const ask = async () =>
    (await say({ op: 'aids', aids: ['plain_view'] })) as {
      waiting: { episode: string; isBegun: boolean }[];
      overall: unknown;
    };
  await say({ op: 'reset', task: 'R-7-02' });
  await say({ op: 'close', giveUp: true });

  expect(await say({ op: 'aids', dryRun: true })).toMatchObject({
    estimate: { failures: 1, reruns: 5 },
  });
  expect((await api.aids.report({ run: 'mine' })).reruns).toBeNull();
  const [placebo] = (await ask()).waiting;
  await say({ op: 'resume', episode: placebo?.episode });
  await say({ op: 'step', action: 'turn_left' });
  port.close('pause');
  const { waiting } = await ask();
  expect(waiting.map(({ isBegun }) => isBegun)).toEqual([true, false]);
  await say({ op: 'resume', episode: waiting[0]?.episode });
  await say({ op: 'close', giveUp: true });
  await say({ op: 'resume', episode: waiting[1]?.episode });
  expect(await say({ op: 'step', action: 'turn_on', target: 'heater_1' })).toMatchObject({
    success: true,
  });
  expect(await ask()).toMatchObject({ waiting: [], overall: [{ rescues: 1, placeboRescues: 0 }] });
  expect(await say({ op: 'results' })).toMatchObject({
    report: { overall: { episodes: 1, successes: 0, tc: null } },
  });

  expect((await say({ op: 'aids', aids: ['plain_veiw'] })).error?.message).toContain(
    'Did you mean "plain_view"?',
  );
  expect((await say({ op: 'aids', finding: 2 })).error?.message).toBe('"mine" has 1 finding.');
});
