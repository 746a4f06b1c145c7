/** A key goes to the address that it was given for, however a run's settings are put together. */
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';
import { cellsOf, studySchema, underFlags } from './study';

const PRICE = { prompt: 1, reply: 2 };
const BOUND = { apiKeyEnv: 'KEY_A', price: PRICE };
const [A, B] = ['http://127.0.0.1:1/v1', 'http://127.0.0.1:2/v1'];

describe('a study’s cell', () => {
  const fieldsOf = (study: object, flags = {}) =>
    cellsOf(underFlags(studySchema.parse({ name: 's', models: ['m'], ...study }), flags)).map(
      (cell) =>
        Object.fromEntries(
          Object.entries(cell).filter(([key]) =>
            /baseUrl|profile|apiKey|provider|price/i.test(key),
          ),
        ),
    )[0];
  const atA = { baseUrl: A, profile: 'vllm', ...BOUND };
  const entry = (fields: object) => ({ models: [{ model: 'm', ...fields }] });

  it.each<[string, object, object, object]>([
    ['inherits the study’s endpoint', atA, {}, atA],
    ['keeps it where its model repeats the address', { ...atA, ...entry({ baseUrl: A }) }, {}, atA],
    [
      'keeps the key where the address is only spelt otherwise',
      { ...atA, ...entry({ baseUrl: `${A}/` }) },
      {},
      { baseUrl: `${A}/`, ...BOUND },
    ],
    [
      'inherits nothing at another address',
      { ...atA, ...entry({ baseUrl: B }) },
      {},
      { baseUrl: B },
    ],
    [
      'inherits nothing under another profile',
      { ...atA, ...entry({ profile: 'ollama' }) },
      {},
      { profile: 'ollama' },
    ],
    [
      'keeps the address under a local profile that only says what it is',
      { baseUrl: A, ...BOUND, ...entry({ profile: 'vllm' }) },
      {},
      atA,
    ],
    [
      'leaves the address for a hosted profile',
      { baseUrl: A, ...BOUND, ...entry({ profile: 'openai' }) },
      {},
      { profile: 'openai' },
    ],
    [
      'does not take the default service’s key elsewhere',
      { ...BOUND, provider: ['p'], ...entry({ baseUrl: B }) },
      {},
      { baseUrl: B },
    ],
    [
      'drops a role’s key when the address that the role shares moves',
      { baseUrl: A, memoryApiKeyEnv: 'KEY_A', ...entry({ baseUrl: B }) },
      {},
      { baseUrl: B },
    ],
    [
      'keeps a role’s key with the role’s own address',
      { memoryBaseUrl: A, memoryApiKeyEnv: 'KEY_A', ...entry({ baseUrl: B }) },
      {},
      { baseUrl: B, memoryBaseUrl: A, memoryApiKeyEnv: 'KEY_A' },
    ],
    [
      'moves every role and model under --base-url',
      { ...atA, memoryBaseUrl: A, memoryApiKeyEnv: 'KEY_A', ...entry(atA) },
      { baseUrl: B },
      { baseUrl: B },
    ],
    [
      'moves one role under that role’s flag',
      { ...atA, memoryApiKeyEnv: 'KEY_A' },
      { memoryBaseUrl: B },
      { ...atA, memoryBaseUrl: B },
    ],
    [
      'does not send a flag’s key to a model with an address of its own',
      { baseUrl: A, ...entry({ baseUrl: B, apiKeyEnv: 'KEY_B' }) },
      { apiKeyEnv: 'KEY_A' },
      { baseUrl: B, apiKeyEnv: 'KEY_B' },
    ],
    [
      'takes a flag’s key in the place of a model’s at the shared address',
      { baseUrl: A, ...entry({ apiKeyEnv: 'KEY_B' }) },
      { apiKeyEnv: 'KEY_A' },
      { baseUrl: A, apiKeyEnv: 'KEY_A' },
    ],
  ])('%s', (_, study, flags, expected) => {
    expect(fieldsOf(study, flags)).toEqual(expected);
  });
});

describe('a second server', () => {
  beforeEach(() => void vi.stubEnv('KEY_A', 'secret-of-the-first'));
  afterEach(() => void vi.unstubAllEnvs());

  async function twoServers() {
    const first = await scriptedEndpoint(following('turn_left'));
    const second = await scriptedEndpoint(following('turn_left'));
    const bench = await openBench();
    const play = (more = {}) =>
      bench.runModel(first.baseUrl, 'B-1-01', { maxSteps: 2, ...BOUND, ...more });
    const keysSent = () =>
      [first, second].map(({ visits }) => [...new Set(visits.map((each) => each.authorization))]);
    return { ...bench, second, play, keysSent };
  }
  const ONLY_THE_FIRST = [['Bearer secret-of-the-first'], [undefined]];

  it('gets no key as one role’s endpoint', async () => {
    const { second, play, keysSent } = await twoServers();
    const { manifest } = await play({ memoryBaseUrl: second.baseUrl });
    expect(keysSent()).toEqual(ONLY_THE_FIRST);
    expect(manifest).toMatchObject({ memoryPrice: null, planningPrice: '1,2' });
  });

  it.each(['baseUrl', 'planningBaseUrl'])('gets no key as a fork’s %s', async (field) => {
    const { api, finish, second, play, keysSent } = await twoServers();
    const episode = (await play()).episodes[0]?.id ?? '';
    await finish((await api.forks.start({ episode, step: 2, [field]: second.baseUrl })).run);
    expect(keysSent()).toEqual(ONLY_THE_FIRST);
  });

  it('gets no key for an attribution’s reruns', async () => {
    const { api, finish, second, play, keysSent } = await twoServers();
    const { id: run } = await play({ maxSteps: 5 });
    const { reruns } = await api.attribution.start({ run, repeats: 1, baseUrl: second.baseUrl });
    await finish(reruns?.id ?? '');
    expect(keysSent()).toEqual(ONLY_THE_FIRST);
  });
});
