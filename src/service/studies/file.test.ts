import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFile, scratchFolder } from '../../authoring/testing/folder';
import { readStudy } from './file';

const baseUrl = 'http://127.0.0.1:9/v1';

it('reads a study as Windows saves it, with names in another case and paths from its folder', () => {
  const folder = scratchFolder();
  scratchFile('mon modèle.txt', Buffer.from('\uFEFFAgis.', 'utf16le'), folder);
  const text = `\uFEFF// mine\r\n{"$schema": "study.schema.json", "baseUrl": "${baseUrl}",\r
    "models": [{"model": "Qwen/Qwen3", "memoryProfile": "Ollama", "planningPrompt": "mon modèle.txt"},],\r
    "presets": ["Full", "NO_SUMMARY"], "tasks": "mes tâches.jsonl",}`;
  expect(readStudy(scratchFile('été.jsonc', Buffer.from(text, 'utf16le'), folder))).toMatchObject({
    name: 'été',
    models: [{ model: 'Qwen/Qwen3', memoryProfile: 'ollama', planningPrompt: 'Agis.' }],
    presets: ['full', 'no-summary'],
    tasks: join(folder, 'mes tâches.jsonl'),
  });
});

it('takes a bare name for the folder of tasks beside it, unless it names a shipped selection', () => {
  const folder = scratchFolder();
  const tasksOf = (tasks: string) =>
    readStudy(scratchFile('s.json', { baseUrl, models: ['m'], tasks }, folder)).tasks;
  for (const name of ['mine', 'basic']) mkdirSync(join(folder, name));
  expect([tasksOf('mine'), tasksOf('basic')]).toEqual([join(folder, 'mine'), 'basic']);
});

it.each([
  [{ models: ['m'], repeat: 3 }, 'repeat: There is no such field. Did you mean "repeats"?'],
  [
    { models: [{ model: 'm', max_tokens: 9 }] },
    'models[0].max_tokens: There is no such field. Did you mean "maxTokens"?',
  ],
])('refuses the misspelt key in %j', (fields, cause) => {
  expect(() => readStudy(scratchFile('s.json', { baseUrl, ...fields }))).toThrow(cause);
});
