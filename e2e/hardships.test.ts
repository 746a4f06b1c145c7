import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { query } from '../bench/support/query';
import { commandLine } from './support/cli';
import { seed } from './support/database';

const PRISM = [process.execPath, 'bin/prism.js'];
const TASKS = 'B-1-0?';
const RANDOM = ['run', '--agent', 'random', '--tasks', TASKS, '--name'];

function stepsOf(database: string, run: string) {
  return query(
    database,
    `SELECT task, step, action, target, state_hash, detail FROM steps JOIN episodes ON episodes.id = episode
     JOIN runs ON runs.id = run WHERE name = '${run}' ORDER BY task, step`,
  );
}

function refusal(cause: string) {
  return { status: 2, stderr: expect.stringMatching(new RegExp(`^prism: .*${cause}.*\n$`)) };
}

it('stops a run when the disk fills, says so, and resumes it to the same record', async ({
  skip,
}) => {
  if (process.platform === 'win32') skip('Windows has no ulimit');
  const { database, folder, prism } = commandLine();
  const limited = (blocks: number) =>
    commandLine({ PRISM_DB: database }, [
      'bash',
      '-c',
      `ulimit -f ${blocks}; exec "$@"`,
      '-',
      ...PRISM,
    ]).prism;
  expect(await limited(1600)(...RANDOM, 'cut')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(
      'prism.db: The disk failed to read or write it, and may be full.',
    ),
    stdout: expect.stringContaining('prism resume cut'),
  });
  expect(stepsOf(database, 'cut').length).toBeGreaterThan(0);

  await prism('resume', 'cut');
  await seed(database, { agent: 'random', tasks: TASKS, name: 'whole' });
  expect(stepsOf(database, 'cut')).toEqual(stepsOf(database, 'whole'));
  const out = join(folder, 'steps.csv');
  expect(
    await limited(40)('export', 'cut', '--format', 'csv', '--table', 'steps', '--out', out),
  ).toMatchObject(refusal('the disk may be full'));
  expect(() => readFileSync(out)).toThrow('ENOENT');
});

it('shows a read-only file, and says why it takes no tag or bundle', async () => {
  const { database, folder, prism } = commandLine();
  const bundle = join(folder, 'a.prism');
  await seed(database, { agent: 'oracle', name: 'a', tasks: 'B-1-01' });
  await prism('export', 'a', '--format', 'bundle', '--out', bundle);
  chmodSync(database, 0o444);
  const before = readFileSync(database);
  // Root writes to anything, until it gives up that right.
  const humbled =
    process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : [];
  const reader = commandLine({ PRISM_DB: database }, [...humbled, ...PRISM]);
  const [episode] = await reader.json('episodes', 'a');
  expect(await reader.prism('label', episode.id, 'none')).toMatchObject(refusal('is read-only'));
  expect(await reader.prism('import', bundle)).toMatchObject(refusal('is read-only'));
  expect(readFileSync(database).equals(before)).toBe(true);
});

it('names a damaged file, and leaves it as it is', async () => {
  const { database, prism } = commandLine();
  await seed(database, { agent: 'oracle', name: 'a', tasks: 'B-1-01' });
  const sound = readFileSync(database);
  for (const damaged of [
    sound.subarray(0, sound.length >> 1),
    Buffer.from(sound).fill(0xa5, 4096, 40_960),
  ]) {
    writeFileSync(database, damaged);
    expect(await prism('runs')).toMatchObject(refusal('prism.db: The database is damaged'));
    expect(readFileSync(database).equals(damaged)).toBe(true);
  }
});

it('lets two writers fill one file while a viewer reads it', async () => {
  const { database, start, prism } = commandLine();
  await seed(database, { agent: 'oracle', name: 'first', tasks: 'B-1-01' });
  const url = new URL(await start('serve').printed(/http:\S+token=\w+/));
  async function stepsSeen(): Promise<number> {
    const headers = { authorization: `Bearer ${url.searchParams.get('token')}` };
    const response = await fetch(new URL('/rpc/runs/list', url), { method: 'POST', headers });
    const { json: runs } = await response.json();
    return runs.reduce((total: number, { steps }: { steps: number }) => total + steps, 0);
  }
  const before = await stepsSeen();
  const seen = [before];
  const writers = Promise.all(['a', 'b'].map((name) => prism(...RANDOM, name)));
  while (!(await Promise.race([writers, new Promise((resolve) => setTimeout(resolve, 20))])))
    seen.push(await stepsSeen());

  expect((await writers).map(({ status }) => status)).toEqual([0, 0]);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(stepsOf(database, 'a').length).toBeGreaterThan(0);
  expect(stepsOf(database, 'a')).toEqual(stepsOf(database, 'b'));
  expect(await stepsSeen()).toBe(before + 2 * stepsOf(database, 'a').length);
});
