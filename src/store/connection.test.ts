import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { scratchFile, scratchFolder } from '../authoring/testing/folder';
import { endpointFrom } from '../models/endpoint';
import { Connection } from './connection';
import { listEpisodes } from './episodes';
import { explainStorage } from './faults';
import { MIGRATIONS } from './migrations';
import { listCandidates } from './queue';
import { listRuns } from './runs';
import { listSteps } from './steps';

function open(file: string): void {
  try {
    new Connection(file, true).close();
  } catch (error) {
    throw explainStorage(file, error);
  }
}

function edited(sql: string, isOurs: boolean): string {
  const file = join(scratchFolder(), 'a.db');
  if (isOurs) open(file);
  new Database(file).exec(sql).close();
  return file;
}

it.each([
  [
    'a text file',
    () => scratchFile('a.db', 'my thesis'.repeat(100)),
    'a.db: It is not a PRISM Workbench database',
  ],
  [
    "another program's database",
    () => edited('CREATE TABLE runs (id)', false),
    "but another program's",
  ],
  [
    'a newer database',
    () => edited('PRAGMA user_version = 99', true),
    'A newer PRISM Workbench wrote it, in format 99',
  ],
])('refuses %s, and leaves it byte for byte', (_, make, cause) => {
  const file = make();
  const before = readFileSync(file);
  expect(() => open(file)).toThrow(cause);
  expect([readFileSync(file).equals(before), readdirSync(dirname(file))]).toEqual([true, ['a.db']]);
});

it('makes no file for a command that only reads', () => {
  const folder = scratchFolder();
  expect(() => new Connection(join(folder, 'a.db'), false)).toThrow(
    'There is no database here yet',
  );
  expect(readdirSync(folder)).toEqual([]);
});

it("changes its revision with its own writes and with another connection's", () => {
  const file = join(scratchFolder(), 'a.db');
  const [mine, theirs] = [new Connection(file, true), new Connection(file, true)];
  const seen = [mine.revision(), mine.revision()];
  for (const [name, db] of Object.entries({ mine, theirs })) {
    db.run('INSERT INTO milestones VALUES (:name)', { name });
    seen.push(mine.revision());
  }
  expect(new Set(seen).size).toBe(3);
  expect(mine.all('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  mine.close();
  theirs.close();
});

it('opens a file of the first format with its rows, and adds the queue', () => {
  const first = `${String(MIGRATIONS[0])}; INSERT INTO runs VALUES ('1', 'old', 'oracle', 0, 1, '{}', 'then');`;
  const db = new Connection(
    edited(`${first} PRAGMA application_id = 0x5052534d; PRAGMA user_version = 1`, false),
    false,
  );
  expect([listRuns(db).map(({ name }) => name), listCandidates(db)]).toEqual([['old'], []]);
  db.close();
});

it("gives a model's run of the second format an endpoint for each probe, and its episodes their facts", () => {
  const endpoint = {
    model: 'm',
    baseUrl: 'http://127.0.0.1:1/v1',
    apiKeyEnv: null,
    temperature: 0,
    maxTokens: 2048,
    attempts: 4,
    timeoutSeconds: 600,
  };
  const templates = { memory: { system: 'a', user: 'b' }, planning: { system: 'c', user: 'd' } };
  const config = {
    agent: 'llm',
    seed: 0,
    llm: { ...endpoint, preset: 'full', historyWindow: 10, templates },
  };
  const second = `${MIGRATIONS.slice(0, 2).join(';')};
    INSERT INTO runs VALUES ('r', 'old', 'llm', 0, 1, '${JSON.stringify(config)}', 'then');
    INSERT INTO contents VALUES ('s', '{"id":"flat"}'), ('t', '{"definition":{"crossRoom":true,"requiredActions":[1,2,3]}}');
    INSERT INTO episodes (id, run, task, repeat, task_hash, tier, scenario, instruction, scene, setup)
      VALUES ('e', 'r', 'B', 0, 'h', 'basic', 1, 'Go', 's', 't');
    INSERT INTO steps VALUES ('e', 1, 'open', 'x', 'unknown_target', 'No.', NULL, NULL, 9, 'h', '{"missed":[]}');`;
  const db = new Connection(
    edited(`${second} PRAGMA application_id = 0x5052534d; PRAGMA user_version = 2`, false),
    false,
  );
  const whole = endpointFrom({ ...endpoint, apiKeyEnv: undefined });
  expect(JSON.parse(listRuns(db)[0]?.config ?? '')).toEqual({
    ...config,
    repeats: 1,
    llm: {
      preset: 'full',
      historyWindow: 10,
      cache: false,
      templates,
      endpoints: { memory: whole, planning: whole },
    },
  });
  expect(listEpisodes(db, 'r')).toMatchObject([
    { apartment: 'flat', crossRoom: 1, planSteps: 3, refusals: 1, cost: null },
  ]);
  expect(listSteps(db, 'e')).toMatchObject([{ invented: [] }]);
  db.close();
});

it('commits what is asked for in one turn together, and lets one piece fail alone', async () => {
  const db = new Connection(join(scratchFolder(), 'a.db'), true);
  const add = (name: string) => db.run('INSERT INTO milestones VALUES (:name)', { name });
  const results = await Promise.allSettled([
    db.writeSoon(() => add('a')),
    db.writeSoon(() => [add('half'), add('a')]),
    db.writeSoon(() => add('b')),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(db.all('SELECT name FROM milestones')).toEqual([{ name: 'a' }, { name: 'b' }]);
  db.close();
});

it('leaves what only saves time undone while another writer holds the lock', () => {
  const file = join(scratchFolder(), 'a.db');
  const [mine, theirs] = [new Connection(file, true), new Connection(file, true)];
  const add = (name: string) =>
    mine.writeIfFree(() => mine.run('INSERT INTO milestones VALUES (:name)', { name }));
  theirs.write(() => add('locked'));
  add('free');
  expect(mine.all('SELECT name FROM milestones')).toEqual([{ name: 'free' }]);
  mine.close();
  theirs.close();
});
