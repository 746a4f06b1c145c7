import { expect, it } from 'vitest';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';

async function withFailures() {
  const bench = await openBench();
  const { baseUrl } = await scriptedEndpoint(following('turn_left'));
  const { episodes } = await bench.runModel(baseUrl, 'R-7-0?', {
    maxSteps: 3,
    name: 'secret-run',
    model: 'secret-model',
  });
  return { ...bench, episode: episodes[0]?.id ?? '' };
}

it("tags a range with a mode of one's own, and keeps that mode while it is used", async () => {
  const { api, episode } = await withFailures();
  await expect(api.labels.add({ episode, mode: 'gives_up' })).rejects.toThrow('There is no mode');
  const { id: mode } = await api.modes.put({ name: 'Gives up!', definition: 'It stops trying.' });
  await expect(api.modes.put({ name: 'gives UP', definition: 'Again.' })).rejects.toThrow(
    'exists already',
  );
  await expect(api.modes.put({ id: 'none', name: 'Mine', definition: 'Mine.' })).rejects.toThrow(
    'cannot be changed',
  );
  for (const range of [{ step: 3, endStep: 2 }, { endStep: 2 }])
    await expect(api.labels.add({ episode, mode, ...range })).rejects.toMatchObject({
      data: { issues: [{ message: expect.stringContaining('A range needs a first step') }] },
    });
  await expect(api.labels.add({ episode, mode, step: 1, endStep: 4 })).rejects.toThrow('no step 4');

  const label = await api.labels.add({ episode, mode, step: 1, endStep: 3 });
  await api.labels.add({ episode, mode: 'task_fault' });
  expect([label, (await api.runs.get({ run: 'secret-run' })).labelled]).toMatchObject([
    { mode: 'gives_up', step: 1, endStep: 3 },
    { gives_up: 1, task_fault: 1 },
  ]);
  await expect(api.modes.remove({ mode })).rejects.toThrow('Remove those tags first');
  await api.labels.remove({ label: label.id });
  await api.modes.remove({ mode });
  expect(await api.modes.list()).toHaveLength(5);
});

it('draws the same sample from the same seed, of failures alone', async () => {
  const { api, run } = await withFailures();
  await run({ agent: 'oracle', name: 'flawless', tasks: 'R-7-02' });
  const drawn = async (name: string, seed: number, size = 5) => {
    const { id: review } = await api.reviews.create({
      name,
      runs: ['secret-run', 'flawless'],
      size,
      seed,
    });
    return (await api.reviews.queue({ review, author: 'one' })).map(({ id }) => id);
  };
  const first = await drawn('a', 1);
  expect([await drawn('b', 1), (await drawn('c', 1, 99)).length]).toEqual([first, 9]);
  expect(await drawn('d', 2)).not.toEqual(first);
});

it('keeps two people blind, counts only their blind tags, and lets a settlement overrule them', async () => {
  const { api } = await withFailures();
  const { id: review } = await api.reviews.create({
    name: 'sample',
    runs: ['secret-run'],
    size: 5,
  });
  const ids = (await api.reviews.queue({ review, author: 'one' })).map(({ id }) => id);
  const [episode = '', , disputed = ''] = ids;
  const [loop, lost] = ['exploratory_deadlock', 'context_saturation'];
  for (const [author, modes] of Object.entries({
    one: [loop, loop, loop, lost, lost],
    two: [loop, loop, lost, lost],
  })) {
    for (const [index, mode] of modes.entries())
      await api.labels.add({
        episode: ids[index] ?? '',
        mode,
        author,
        review,
        kind: 'blind',
        note: `secret-of-${author}`,
      });
  }
  await api.labels.add({ episode, mode: 'none', author: 'two', note: 'secret-open' });

  const blind = { review, author: 'two' };
  const seenByTwo = JSON.stringify([
    await api.reviews.queue(blind),
    await api.episodes.replay({ episode, blind }),
    await api.episodes.calls({ episode, step: 1, blind: true }),
  ]);
  expect(new Set(seenByTwo.match(/secret[\w-]+/g))).toEqual(new Set(['secret-of-two']));
  expect(
    JSON.stringify([
      await api.episodes.list({ run: 'secret-run' }),
      await api.reviews.list(),
      await api.workspace.search({ text: 'secret' }),
    ]),
  ).not.toContain('secret-of');

  expect(await api.reviews.reveal({ review })).toMatchObject({
    toReveal: 0,
    agreements: [
      {
        episodes: 4,
        alike: 3,
        modes: [
          { mode: loop, kappa: 0.5 },
          { mode: lost, kappa: 0.5 },
        ],
      },
    ],
    disagreements: [{ id: disputed }],
  });
  await expect(
    api.labels.add({ episode: disputed, mode: loop, ...blind, kind: 'blind' }),
  ).rejects.toThrow('can no longer change');
  expect(await api.reviews.queue({ review, author: 'three' })).toMatchObject([{ id: ids[4] }]);
  await api.labels.add({ episode: disputed, mode: 'task_fault', review, kind: 'settled' });
  expect((await api.runs.get({ run: 'secret-run' })).labelled).toMatchObject({
    [loop]: 2,
    [lost]: 1,
    task_fault: 1,
  });
  expect((await api.reviews.list())[0]?.agreements[0]?.alike).toBe(3);
});
