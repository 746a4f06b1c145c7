/** Two people tag the same run, in one file or in two that exchange bundles. */
import { expect, it } from 'vitest';
import { openBench, type Bench } from '../testing/bench';
import { carrying } from '../testing/bundles';

const carry = carrying('run');

/** Two files, each with the same failure in a sample. */
async function twoFiles() {
  const [here, there] = [await openBench(), await openBench()];
  const { episodes } = await here.run({
    agent: 'random',
    name: 'run',
    tasks: 'L-9-01',
    maxSteps: 2,
  });
  const { id: review } = await here.api.reviews.create({ name: 'sample', runs: ['run'], size: 1 });
  await carry(here, there);
  const episode = episodes[0]?.id ?? '';
  const tag = ({ api }: Bench, kind: 'blind' | 'settled', author: string, mode: string) =>
    api.labels.add({ episode, review, kind, author, mode });
  return { here, there, episode, review, tag };
}

it('takes two spellings of a name for one person, in a bundle and in an older file too', async () => {
  const { here, there, episode, review, tag } = await twoFiles();
  await tag(here, 'blind', 'Zoë', 'none');
  await tag(here, 'blind', 'ZOE\u0308', 'none');
  await tag(there, 'blind', 'zoë', 'none');
  await tag(there, 'blind', 'zoë', 'task_fault');
  expect(await carry(there, here)).toMatchObject([{ labels: 1 }]);
  const authors = async () =>
    (await here.api.reviews.queue({ review, author: 'zOë' }))[0]?.labels.map((each) => each.author);
  expect(await authors()).toEqual(['Zoë', 'Zoë']);

  here.workspace.db.run("UPDATE labels SET author = 'zoë' WHERE mode = 'task_fault'");
  await here.api.labels.add({ episode, review, kind: 'blind', author: 'Zoë', mode: 'task_fault' });
  expect(await authors()).toEqual(['Zoë', 'zoë']);
  expect(await here.api.reviews.list()).toMatchObject([{ authors: [{ done: 1 }], toReveal: 0 }]);
});

it('compares unrevealed tags with the suggestions only for their author', async () => {
  const { here, tag } = await twoFiles();
  await tag(here, 'blind', 'Ann', 'none');
  const seenBy = async (author?: string | null) =>
    (await here.api.reviews.list({ author }))[0]?.withSuggestions.length;
  expect(await Promise.all([null, 'Ben', 'ann', undefined].map(seenBy))).toEqual([0, 0, 1, 1]);
});

it('counts the latest settlement alone, in both files', async () => {
  const { here, there, review, tag } = await twoFiles();
  await tag(here, 'blind', 'Ann', 'none');
  await tag(here, 'blind', 'Ben', 'task_fault');
  await here.api.reviews.reveal({ review });
  await carry(here, there);
  async function counted() {
    await carry(here, there);
    await carry(there, here);
    const runs = await Promise.all([here, there].map(({ api }) => api.runs.get({ run: 'run' })));
    return runs.map(({ labelled }) =>
      Object.keys(labelled)
        .filter((mode) => labelled[mode])
        .join(),
    );
  }
  await tag(here, 'settled', 'Ann', 'none');
  await tag(here, 'settled', 'Ann', 'context_saturation');
  expect(await counted()).toEqual(Array(2).fill('context_saturation,none'));
  await tag(there, 'settled', 'Ben', 'task_fault');
  expect(await counted()).toEqual(['task_fault', 'task_fault']);
  await tag(here, 'settled', 'Ann', 'none');
  expect(await counted()).toEqual(['none', 'none']);
});

it("keeps each mode's key through a removal and an import", async () => {
  const { here, there, episode } = await twoFiles();
  const put = ({ api }: Bench, name: string) => api.modes.put({ name, definition: name });
  for (const name of ['a', 'b', 'c']) await put(here, name);
  await here.api.modes.remove({ mode: 'b' });
  await put(there, 'theirs');
  await there.api.labels.add({ episode, mode: 'theirs' });
  await carry(there, here);
  await put(here, 'd');
  expect(
    (await here.api.modes.list()).flatMap(({ origin, id, key }) =>
      origin === 'user' ? `${id} ${key}` : [],
    ),
  ).toEqual(['a 4', 'c 6', 'theirs 5', 'd 7']);
});

it('leaves a deleted tag out of an older bundle, unless its run was removed too', async () => {
  const { here, there, episode } = await twoFiles();
  const { id } = await here.api.labels.add({ episode, author: 'Ada', mode: 'task_fault' });
  await carry(here, there);
  await here.api.labels.remove({ label: id });
  expect(await carry(there, here)).toMatchObject([{ labels: 0, deleted: 1 }]);
  await here.api.runs.remove({ run: 'run' });
  expect(await carry(there, here)).toMatchObject([{ labels: 1 }]);
});
