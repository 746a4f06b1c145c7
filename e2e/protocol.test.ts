import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished } from 'vitest';
import { selectTasks } from '../src/authoring/select-tasks';
import { present } from '../src/base/testing/present';
import { findChromium } from '../src/host/programs';
import { ASK_TWINS } from '../src/sim/testing/challenges';
import { commandLine } from './support/cli';

const EXAMPLE = /```jsonl\n(.+?)```/s.exec(readFileSync('docs/protocol.md', 'utf8'))?.[1] ?? '';
const parseLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function connect(database: string, ...flags: string[]) {
  const client = new Client({ name: 'test', version: '1' });
  const args = ['bin/prism.js', 'mcp', '--name', 'assistant', '--db', database, ...flags];
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args,
      env: { PRISM_BROWSER: findChromium() ?? '' },
      stderr: 'ignore',
    }),
  );
  onTestFinished(() => client.close());
  const heard: string[] = [];
  async function call(name: string, input: Record<string, unknown> = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const [first, image] = content;
    const text = first?.type === 'text' ? first.text : '';
    heard.push(text);
    return isError ? { fault: text } : { ...JSON.parse(text), image };
  }
  return { client, call, heard };
}

it("solves a task with the manual's example", async () => {
  const { child, ended } = commandLine().start('env', '--name', 'my-agent');
  child.stdin.end(EXAMPLE);
  expect(parseLines((await ended).stdout).at(-1)).toMatchObject({ done: true, success: true });
});

it('plays over MCP, shows no goal, and goes on where it stopped', async () => {
  const { database, stored } = commandLine();
  const selection = ['--tasks', 'B-3-01,R-5-01'];
  const { client, call, heard } = await connect(database, ...selection);
  expect((await call('act', { action: 'turn_left' })).fault).toContain('start_task');
  expect((await call('start_task', { task: 'B-1-01' })).fault).toContain('no task');
  expect(await call('start_task', { task: null })).toMatchObject({
    task: 'B-3-01',
    observation: { inventory: { kitchen: expect.arrayContaining(['sink']) } },
  });
  expect((await call('start_task')).fault).toContain('under way');
  expect(await call('act', { action: 'dance', summary: null, targetRoom: null })).toMatchObject({
    reason: 'unknown_action',
  });
  const steps = await Promise.all(
    parseLines(EXAMPLE)
      .slice(1)
      .map((step) => call('act', step)),
  );
  expect(steps.at(-1)).toMatchObject({ done: true, success: true, observation: { step: 5 } });
  await call('start_task');
  await call('look');
  expect((await call('list_tasks')).tasks).toMatchObject([{ scored: true }, { scored: false }]);
  expect(await call('score')).toMatchObject({ episodes: 1, sr: 1, tasksLeft: 1 });

  const told = heard.join() + JSON.stringify(await client.listTools());
  const { explicit } = present(selectTasks('R-5-01').sources[0]).task;
  expect(explicit).toMatch(/\w/);
  expect(told).not.toContain(explicit);
  expect(told).not.toMatch(/"(goal\w*|met|progress|requiredActions|after)"/);
  await client.close();

  const later = await connect(database, ...selection);
  expect(await later.call('start_task')).toMatchObject({ task: 'R-5-01' });
  expect(await later.call('act', { action: 'turn_left', target: 'null' })).toMatchObject({
    ok: true,
  });
  expect(JSON.stringify((await later.client.listTools()).tools)).not.toContain('"type":[');
  expect(await later.call('give_up')).toMatchObject({ outcome: 'abandoned' });
  expect(await later.call('start_task')).toMatchObject({ finished: true });
  const episodes = await stored.episodes('assistant');
  expect(episodes).toMatchObject([{ outcome: 'success' }, { outcome: 'abandoned' }]);
  expect((await stored.steps('assistant'))[1]?.summary).toBe('Speaker, then TV.');
});

it('explains a challenge task over MCP, and gives its answer only when it is asked for', async () => {
  const { database, folder } = commandLine();
  const file = join(folder, 'mine.json');
  writeFileSync(file, JSON.stringify(ASK_TWINS.toReversed()));
  const { client, call, heard } = await connect(database, '--tasks', file);
  expect(client.getInstructions()).toContain('does not end by itself');
  expect(JSON.stringify(await client.listTools())).toContain('ask <object or class>');
  expect((await call('list_tasks')).tasks[0]).toMatchObject({ family: 'ask', level: 1 });
  expect((await call('start_task')).observation).toMatchObject({ messages: [], questionsLeft: 1 });
  expect(heard.join()).not.toMatch(/I mean cup_3|"pair"|"goal"/);
  const { observation } = await call('act', { action: 'ask', target: 'cup' });
  expect([observation.messages, observation.instruction]).toEqual([['I mean cup_3.'], undefined]);
  expect(await call('act', { action: 'done' })).toMatchObject({
    done: true,
    outcome: 'false_done',
  });
});

it('keeps what is wrong with a task from the assistant', async () => {
  const { database, folder } = commandLine();
  const file = join(folder, 'mine.json');
  const goal = [{ object: 'unicorn', visited: true }];
  writeFileSync(
    file,
    JSON.stringify({
      id: 'x',
      tier: 'basic',
      scenario: 1,
      apartment: 'apartment_1',
      instruction: 'Go.',
      goal,
    }),
  );
  const { fault } = await (await connect(database, '--tasks', file)).call('start_task');
  expect(fault).toContain('faulty');
  expect(fault).not.toContain('unicorn');
});

it('ends quietly when the assistant hangs up, and refuses an unknown selection', async () => {
  const { start, prism } = commandLine();
  const { child, ended } = start('mcp', '--name', 'assistant');
  child.stdin.end();
  expect(await ended).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(await prism('mcp', '--name', 'assistant', '--tasks', 'basik')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"basic"'),
  });
});

it("sends the view from the agent's eye", async ({ skip }) => {
  if (!findChromium()) skip('no Chromium or Chrome');
  const { call } = await connect(commandLine().database, '--images');
  const [first, turned] = [await call('start_task'), await call('act', { action: 'turn_left' })];
  expect(first.image).toMatchObject({
    type: 'image',
    mimeType: 'image/jpeg',
    data: expect.stringMatching(/^\/9j\//),
  });
  expect(turned.image.data).not.toBe(first.image.data);
});
