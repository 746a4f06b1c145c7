import { expect, it } from 'vitest';
import { following, scriptedEndpoint, send, type Script } from '../../models/testing/endpoint';
import type { Api } from '../contract';
import { openBench } from '../testing/bench';

/** Under this seed, noisy perception hides the fan until it is near. */
const HIDES_THE_FAN = 3;

type Request = Omit<Parameters<Api['attribution']['start']>[0], 'run'>;

async function openAttribution(script: Script, tasks: string, more = {}) {
  const bench = await openBench();
  const endpoint = await scriptedEndpoint(script);
  await bench.runModel(endpoint.baseUrl, tasks, { maxSteps: 5, ...more });
  const original = endpoint.requests.splice(0);
  const attribute = async (request: Request = {}, run = 'scripted') => {
    const { reruns } = await bench.api.attribution.start({ run, ...request });
    await bench.workspace.runner.finished(reruns?.id ?? '');
    return bench.api.attribution.report({ run });
  };
  return { ...bench, ...endpoint, original, attribute };
}

/** It can switch the fan on, in three steps, but only if its prompt passes this test. */
function needing(isEnough: (prompt: string) => boolean): Script {
  return ({ probe, prompt }) => {
    if (probe === 'memory') return '{"memory": "All is well.", "target_room": "study"}';
    const [action, target] = !isEnough(prompt)
      ? ['move_to_room', 'study']
      : /near: .*fan_1/.test(prompt)
        ? ['turn_on', 'fan_1']
        : /far: .*fan_1/.test(prompt)
          ? ['move_to', 'fan_1']
          : ['move_to_room', 'bedroom'];
    return JSON.stringify({ action, target });
  };
}

const isExplicit = (prompt: string) => prompt.endsWith('Turn on the fan.');
const isTrue = (prompt: string) => prompt.includes('Memory: Seen in');
const isRight = (prompt: string) => prompt.includes('Target room: bedroom');

it.each([
  ['intent', isExplicit],
  ['memory', isTrue],
  ['room', isRight],
  ['several', (prompt: string) => isExplicit(prompt) && isTrue(prompt)],
])('names %s, and the latest step from which three are left', async (cause, isEnough) => {
  const { api, attribute, requests } = await openAttribution(needing(isEnough), 'R-7-03', {
    cache: true,
  });
  const before = await api.runs.list();
  const { tokens } = await api.attribution.estimate({ run: 'scripted' });
  const report = await attribute();
  expect(report).toMatchObject({
    byTier: { reasoning: { failures: 1, causes: { [cause]: 1 } } },
    episodes: [{ cause, decisiveStep: 3, isFinished: true }],
  });
  expect(report.episodes[0]?.arms.map(({ reruns }) => reruns)).toEqual([5, 0, 5, 5, 5, 5]);
  // Every call was made, though the run has a cache, and the estimate covered them.
  expect(report.reruns?.spent.tokens).toBe(requests.length * 110);
  expect(
    [tokens?.[0], report.reruns?.spent.tokens, tokens?.[1]].toSorted((a = 0, b = 0) => a - b)[1],
  ).toBe(requests.length * 110);
  expect([await api.runs.list(), (await api.episodes.list({ run: 'scripted' }))[0]?.cause]).toEqual(
    [before, cause],
  );
});

it('rewords each rerun, and keeps the goal and the unseen out of the true summary', async () => {
  const { attribute, requests, original } = await openAttribution(
    needing(() => false),
    'R-7-03',
  );
  expect((await attribute()).episodes).toMatchObject([{ cause: 'planning', decisiveStep: null }]);
  const systems = (of: typeof requests) =>
    new Set(of.filter(({ probe }) => probe === 'planning').map(({ system }) => system));
  expect(systems([...original, ...requests]).size).toBe(6);
  const summaries = requests.flatMap(({ prompt }) => /^Memory: Seen.*/m.exec(prompt) ?? []);
  expect(summaries.at(-1)).toMatch(/Seen in the study: .*Rooms entered: hallway, study\./);
  expect(summaries.join()).not.toMatch(/fan/);
});

it('repairs perception where the preset hides the object', async () => {
  const sighted = needing(() => true);
  const { attribute } = await openAttribution(sighted, 'R-7-03', {
    preset: 'perception-noise-40',
    seed: HIDES_THE_FAN,
  });
  expect((await attribute({ decisiveStep: false })).episodes).toMatchObject([
    { cause: 'perception' },
  ]);
});

it('needs no rerun for replies that could not be read, nor for a limit that is too low', async () => {
  const { attribute, requests } = await openAttribution(() => 'Sure!', 'R-7-03,L-9-01');
  expect([(await attribute()).episodes.map(({ cause }) => cause), requests]).toEqual([
    ['format', 'budget'],
    [],
  ]);
});

it('gives no verdict while reruns are in error or capped, and goes on without paying twice', async () => {
  let isDown = false;
  const script = needing(isTrue);
  const { attribute, requests } = await openAttribution(
    (request, response) =>
      isDown ? send(response, 401, { error: { message: 'No.' } }) : script(request, response),
    'R-7-03',
  );
  const capped = await attribute({ decisiveStep: false, repeats: 3, maxTotalTokens: 3000 });
  expect(capped).toMatchObject({
    reruns: { status: 'unfinished' },
    episodes: [{ cause: null, isFinished: false }],
  });
  isDown = true;
  const paid = requests.length;
  expect(
    (await attribute({ decisiveStep: false, maxTotalTokens: null })).episodes[0]?.cause,
  ).toBeNull();
  const refused = requests.length - paid;
  isDown = false;
  expect((await attribute({ repeats: 5, decisiveStep: false })).episodes).toMatchObject([
    { cause: 'memory', repeats: 5 },
  ]);
  expect(requests.length - refused).toBe(2 * (15 * 5 + 10 * 3));
});

it('reruns rules once, and refuses an agent without probes', async () => {
  const { run, attribute } = await openAttribution(following('turn_left'), 'R-7-03');
  await run({ agent: 'symbolic', name: 'rules', tasks: 'R-5-25', maxSteps: 12 });
  const [found] = (await attribute({}, 'rules')).episodes;
  expect([found?.cause, found?.arms.map(({ reruns }) => reruns)]).toEqual([
    'intent',
    [0, 0, 1, 0, 1, 1],
  ]);
  await run({ agent: 'random', name: 'dice', tasks: 'R-7-03', maxSteps: 3 });
  await expect(attribute({}, 'dice')).rejects.toThrow('no probe to repair');
});

it("counts Memory's unreadable replies as format, and an overflow as the context's", async () => {
  const garbled = await openAttribution(
    ({ probe }) => (probe === 'memory' ? '{"notes": ""}' : '{"action": "turn_left"}'),
    'R-7-03',
  );
  expect((await garbled.attribute()).episodes[0]?.cause).toBe('format');
  const script = needing(() => false);
  const { attribute } = await openAttribution(
    (request, response) =>
      request.prompt.includes('\n2. ')
        ? send(response, 400, {
            error: { message: 'maximum context length exceeded', code: 'context_length_exceeded' },
          })
        : script(request, response),
    'R-7-03',
  );
  expect((await attribute({ repeats: 3 })).episodes[0]?.cause).toBe('context');
});

it("is paused with its run, and counts what that left in the next one's cost", async () => {
  const { api, workspace } = await openAttribution(
    needing(() => false),
    'R-7-03,B-3-01',
  );
  const [first] = await api.episodes.list({ run: 'scripted' });
  const { reruns } = await api.attribution.start({ run: 'scripted' });
  expect((await api.runs.pause({ run: 'scripted' })).isForking).toBe(true);
  await workspace.runner.finished(reruns?.id ?? '');
  expect((await api.attribution.status({ run: 'scripted' })).reruns?.status).toBe('unfinished');
  expect(
    (await api.attribution.estimate({ run: 'scripted', episodes: [first?.id ?? ''] })).failures,
  ).toBe(2);
});
