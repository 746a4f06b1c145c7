import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { present } from '../../base/testing/present';
import { AgentPort } from '../protocol/agent-port';
import { openBench } from '../testing/bench';
import { carrying } from '../testing/bundles';
import { exportRuns } from '../transfer/export';

/** It sends `open` to the speaker in one task and gives up, and has only begun another. */
async function withWrongVerb() {
  const bench = await openBench();
  const port = new AgentPort(bench.workspace, { run: 'mine' });
  const say = (message: object) => port.handle(JSON.stringify(message));
  await say({ op: 'reset', task: 'B-3-01' });
  for (const [action, target] of [
    ['move_to_room', 'living_room'],
    ['move_to', 'speaker_1'],
    ['open', 'speaker_1'],
  ])
    await say({ op: 'step', action, target });
  await say({ op: 'reset', task: 'B-3-02' });
  await say({ op: 'step', action: 'turn_left' });
  port.close('pause');
  return { ...bench, say };
}

const BLOCKER = {
  stage: 'refused',
  step: 3,
  object: 'speaker_1',
  reason: 'wrong_affordance',
  verb: 'open',
};

it('gives one blocker in the list, the diagnosis, the protocol and the exports, and none to a blind review', async () => {
  const { api, workspace, say } = await withWrongVerb();
  const [failure, ...others] = await api.episodes.list({
    run: 'mine',
    where: 'stage:refused finding:1',
  });
  expect([failure?.blocker, others]).toMatchObject([BLOCKER, []]);
  const episode = present(failure).id;
  expect(await api.diagnosis.get({ episode })).toMatchObject({
    blocker: BLOCKER,
    unmet: [BLOCKER, {}],
  });
  expect(JSON.stringify(await api.diagnosis.get({ episode, blind: true }))).not.toMatch(
    /refused|never_/,
  );
  expect(await say({ op: 'diagnose' })).toMatchObject({ failures: [{ blocker: BLOCKER }] });

  const exported = (request: object) =>
    text(exportRuns(workspace, { runs: ['mine'], format: 'jsonl', ...request }));
  expect(JSON.parse(await exported({ where: 'verb:open' }))).toMatchObject({
    blockerStage: 'refused',
    blockerStep: 3,
  });
  expect(JSON.parse(present((await exported({ table: 'unmet' })).split('\n')[0]))).toMatchObject(
    BLOCKER,
  );
  expect(await exported({ format: 'html' })).toContain(
    '1 failure sent open to something that does not open',
  );
});

it('tells an agent nothing of an episode that is still open', async () => {
  const { say } = await withWrongVerb();
  for (const op of ['steps', 'results', 'diagnose', 'findings'])
    expect(JSON.stringify(await say({ op, where: 'goalShare:>=0' })), op).not.toContain('B-3-02');
});

it('works the stages of an imported run out anew', async () => {
  const [ours, theirs] = [await withWrongVerb(), await openBench()];
  await carrying('mine')(ours, theirs);
  const found = await ours.api.findings.list({ run: 'mine' });
  expect([found.length, await theirs.api.findings.list({ run: 'mine' })]).toEqual([1, found]);
});
