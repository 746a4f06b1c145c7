import { expect, it } from 'vitest';
import { DESIGN_NAMES } from '../../agents/registry';
import { runSettingsSchema } from '../../records/settings/schema';
import { outlineOf } from '../../service/designs/outline';
import type { RunView } from '../../service/runs/views';
import { cellsOf, studySchema } from '../../service/studies/study';
import { firstDraft, type Draft } from './draft';
import {
  BLANK_ENDPOINT,
  shownAddress,
  shownProfile,
  withAddress,
  withProfile,
} from './endpoint-draft';
import { requestOf, shownEndpoints } from './request';

const designs = DESIGN_NAMES.map(outlineOf);
const last = { profile: 'generic', baseUrl: 'http://127.0.0.1:1/v1', model: 'last' };
const runs = [{ untrusted: [], manifest: last } as unknown as RunView];
const copy = runSettingsSchema.parse({
  name: 'old',
  agent: 'llm',
  tasks: 'dev',
  only: 'basic',
  profile: 'vllm',
  baseUrl: 'http://127.0.0.1:2/v1',
  model: 'own',
  apiKeyEnv: 'OWN_KEY',
  price: { prompt: 1, reply: 2, cached: 0 },
  preset: 'no-ltm',
  window: 4,
  thought: true,
  topP: 0.9,
  extraBody: { top_k: 20 },
  memoryProfile: 'generic',
  memoryBaseUrl: 'http://127.0.0.1:3/v1',
  memoryModel: 'small',
  planningPrompt: 'Do {{instruction}}',
  perceptionProbe: 'eyes.py',
});
const copied = firstDraft(designs, runs, { copy });
const sent = (changes: Partial<Draft>) => requestOf(designs, { ...copied, ...changes }, 'old');
const cellNames = (changes: Partial<Draft>) =>
  cellsOf(studySchema.parse(sent({ kind: 'study', ...changes }))).map(({ name }) => name);

it('sends a copied run as it was', () => {
  expect(runSettingsSchema.parse(sent({}))).toEqual(copy);
});

it('opens on the last endpoint', () => {
  const draft = firstDraft(designs, runs, { tasks: 'B-3-01' });
  expect(requestOf(designs, draft, 'new')).toEqual({
    ...last,
    name: 'new',
    agent: 'llm',
    tasks: 'B-3-01',
  });
});

it("sends none of one design's own settings, prompts or endpoints for another", () => {
  const request = sent({ agent: 'react' });
  expect(request).toMatchObject({ agent: 'react', model: 'own', topP: 0.9 });
  for (const name of ['window', 'preset', 'planningPrompt', 'memoryModel', 'perceptionProbe'])
    expect(request).not.toHaveProperty(name);
  expect(sent({ kind: 'hand' })).toEqual({ name: 'old', tasks: 'dev', only: 'basic' });
  expect(shownEndpoints(designs, { ...copied, kind: 'rules' })).toEqual([]);
});

it('makes a study of any paid design, and tells models with one last name apart', () => {
  expect(cellNames({ agent: 'tools', models: 'a/m\nb/m', presets: ['vlm'] })).toEqual([
    'old/a-m/tools',
    'old/b-m/tools',
  ]);
  expect(cellNames({ models: 'a + b' })).toEqual(['old/a+b/full']);
  expect(() => cellNames({ models: 'a + b + c' })).toThrow('names 3 models');
});

it('names the field whose text cannot be read', () => {
  const refusal = (field: string) => expect.objectContaining({ field });
  const halfPriced = { ...copied.endpoint, extras: { price: ['1', '', ''] } };
  expect(() => sent({ entries: { extraBody: '{top_k: 1}' } })).toThrow(refusal('extraBody'));
  expect(() => sent({ entries: { seed: 'one' } })).toThrow(refusal('seed'));
  expect(() => sent({ endpoint: halfPriced })).toThrow(refusal('price'));
});

it('leaves the key, its variable and the price behind at their address', () => {
  const typed = { ...copied.endpoint, key: 'secret' };
  const bare = { key: '', extras: {}, model: 'own' };
  expect(withAddress(typed, 'http://127.0.0.1:4/v1')).toEqual(expect.objectContaining(bare));
  expect(withProfile(typed, 'openai')).toEqual(expect.objectContaining(bare));
  expect(withAddress(typed, `${typed.baseUrl}/`)).toMatchObject({ key: 'secret' });
});

it("does not take an address of one's own, or none, for a hosted service's", () => {
  const hosted = withProfile(BLANK_ENDPOINT, 'openrouter');
  expect(shownProfile(withAddress(hosted, last.baseUrl))).toBe('generic');
  expect(shownAddress(withProfile(hosted, 'generic'))).toBe('');
});
