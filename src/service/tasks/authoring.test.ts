import { describe, expect, it } from 'vitest';
import { scratchFile } from '../../authoring/testing/folder';
import { scriptedEndpoint, send } from '../../models/testing/endpoint';
import { taskWith } from '../../sim/testing/apartment';
import { explainError } from '../api/issues';
import { openBench } from '../testing/bench';

describe('generating tasks', () => {
  it('by rules covers the scenarios, follows its seed, and gives tasks that the oracle solves', async () => {
    const { api, run } = await openBench();
    const generate = (seed: number, count = 30) =>
      api.tasks.generate({ scene: 'apartment_2', count, seed });
    const { tasks } = await generate(1);
    expect(new Set(tasks.map(({ scenario }) => scenario)).size).toBe(10);
    expect((await generate(1, 3)).tasks).toEqual(tasks.slice(0, 3));
    const others = (await generate(2, 3)).tasks;
    expect(new Set([...tasks.slice(0, 3), ...others].map(({ id }) => id)).size).toBe(6);
    const { report } = await run({
      agent: 'oracle',
      name: 'a',
      tasks: scratchFile('new.json', tasks),
    });
    expect(report.overall).toMatchObject({ episodes: 30, sr: 1 });
  });

  it('with a model lists each reject with its reason, and keeps what was proved before a failure', async () => {
    const { api } = await openBench();
    const proposal = (instruction: string, name: string) =>
      JSON.stringify({
        instruction,
        explicit: 'Do it.',
        ordered: false,
        wishes: [{ objects: [name], ends: 'on', place: null }],
      });
    const replies = [
      'No.',
      proposal('I miss the sun.', 'sunlamp'),
      proposal('Start the heater.', 'heater'),
      proposal('Brr.', 'heater'),
      proposal('Brr!', 'heater'),
    ];
    const { baseUrl, requests } = await scriptedEndpoint(
      (_, response) =>
        replies[requests.length - 1] ?? send(response, 402, { error: { message: 'No credit' } }),
    );

    const result = await api.tasks.generate({
      scene: 'apartment_1',
      count: 3,
      tier: 'reasoning',
      model: 'scripted',
      baseUrl,
    });
    expect(result.tasks).toMatchObject([
      { instruction: 'Brr.', tier: 'reasoning', verification: 'solver' },
    ]);
    expect(result.rejects.map(({ reason }) => reason)).toEqual(
      ['not a task', 'no class or object "sunlamp"', 'this names heater', 'It repeats G-5-'].map(
        (reason) => expect.stringContaining(reason),
      ),
    );
    expect(result.error).toContain('No credit');
    expect(requests[0]?.body.messages[0]?.content).toMatch(
      /kitchen, next to hallway[^]*switch: .*kettle/,
    );
    expect(requests[2]?.prompt).toMatch(/rejected: .*sunlamp[^]*example of the form/);
  });
});

it('keeps verdicts in a queue, through a revision, and marks only accepted tasks as verified by a person', async () => {
  const { api } = await openBench();
  const tasks = scratchFile('t.json', [
    taskWith({ id: 'a' }),
    taskWith({ id: 'b' }),
    taskWith({ id: 'c', verification: 'human' }),
  ]);
  expect(await api.queue.add({ tasks })).toEqual({ added: 3, unchanged: 0 });
  await api.queue.judge({ task: 'b', decision: 'discard', reachable: false });
  expect(await api.queue.add({ tasks })).toEqual({ added: 0, unchanged: 3 });

  const refused = (request: object) =>
    api.queue.judge({ task: 'a', decision: 'revise', ...request }).then(() => '', explainError);
  expect(await refused({ decision: 'accept', clear: false })).toContain('cannot be accepted');
  expect(
    await refused({ revision: taskWith({ id: 'a', goal: [{ object: 'tv', is_on: false }] }) }),
  ).toContain('already true');
  expect(await refused({ task: 'z' })).toContain('not in the queue');

  const revision = taskWith({ id: 'a', instruction: 'Start the printer.' });
  expect(
    await api.queue.judge({ task: 'a', decision: 'revise', clear: false, revision }),
  ).toMatchObject({ status: 'pending', version: 2 });
  await api.queue.judge({ task: 'a', decision: 'accept' });
  expect(await api.queue.list()).toMatchObject([
    {
      status: 'accepted',
      task: { instruction: 'Start the printer.', verification: 'human' },
      verdicts: [
        { version: 1, clear: false, executable: null },
        { version: 2, clear: true, executable: true, reachable: true },
      ],
    },
    { status: 'discarded', task: { verification: 'solver' } },
    { status: 'pending', task: { verification: 'solver' } },
  ]);
});

it("keeps a person's accepted revision when the original is queued again", async () => {
  const { api } = await openBench();
  const tasks = scratchFile('t.json', [taskWith({ id: 'a' })]);
  await api.queue.add({ tasks });
  const revision = taskWith({ id: 'a', instruction: 'Start the printer.' });
  await api.queue.judge({ task: 'a', decision: 'revise', revision });
  await expect(api.queue.judge({ task: 'a', decision: 'accept', version: 1 })).rejects.toThrow(
    'revised since',
  );
  await api.queue.judge({ task: 'a', decision: 'accept', version: 2 });
  expect(await api.queue.add({ tasks })).toEqual({ added: 0, unchanged: 1 });
  expect(await api.queue.list()).toMatchObject([
    { status: 'accepted', task: { instruction: 'Start the printer.' } },
  ]);
});
