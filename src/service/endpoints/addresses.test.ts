import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { tidyAddress } from '../../models/profiles';
import { proxyFor } from '../../models/proxy';
import { following, scriptedEndpoint, send, type Script } from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';

const idle = following('turn_left');
const ONE_STEP = { maxSteps: 1 };

function setProxyVariables(variables: Record<string, string>): void {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'])
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

it.each([
  ['https://a.example/v1/chat/completions', 'https://a.example/v1'],
  ['https://a.example/v1/models/', 'https://a.example/v1'],
  ['https://a.example/v1/responses', 'https://a.example/v1'],
  ['https://a.example/models', 'https://a.example/models'],
  [
    'https://a.example/openai/deployments/d/chat/completions?api-version=1',
    'https://a.example/openai/deployments/d?api-version=1',
  ],
])('takes %s as %s', (pasted, address) => {
  expect(tidyAddress(pasted)).toBe(address);
});

it('keeps a query on every request, and refuses one that holds a key', async () => {
  const { runModel } = await openBench();
  const { baseUrl, visits } = await scriptedEndpoint(idle);
  expect((await runModel(`${baseUrl}?api-version=7`, 'R-7-02', ONE_STEP)).steps).toBe(1);
  expect(new Set(visits.map(({ path }) => path))).toEqual(
    new Set(['/v1/models?api-version=7', '/v1/chat/completions?api-version=7']),
  );
  await expect(runModel(`${baseUrl}?key=abc`, 'R-7-02', { name: 'b' })).rejects.toThrow();
});

it('gives the right form of an address that lacks its path', async () => {
  const { runModel } = await openBench();
  const { baseUrl } = await scriptedEndpoint((_, to) => send(to, 404, {}), {
    '/v1/models': [200, { data: [{ id: 'scripted' }] }],
  });
  await expect(runModel(baseUrl.replace('/v1', ''), 'R-7-02')).rejects.toThrow(
    `Did you mean ${baseUrl}?`,
  );
});

it.each([
  ['lists its models with a prefix', [200, { data: [{ id: 'models/scripted' }] }]],
  ['will not list its models', [401, {}]],
] as const)('plays without a warning on a server that %s', async (_, page) => {
  const { runModel } = await openBench();
  const { baseUrl } = await scriptedEndpoint(idle, { '/v1/models': page });
  const { steps, warnings } = await runModel(baseUrl, 'R-7-02', ONE_STEP);
  expect([steps, warnings.filter((text) => text.includes('list'))]).toEqual([1, []]);
});

describe('a proxy', () => {
  const PROXY = 'http://127.0.0.1:1';
  it.each<[string, Record<string, string>, string | undefined]>([
    ['https://a.example', { HTTPS_PROXY: PROXY, HTTP_PROXY: 'other' }, PROXY],
    ['https://a.example', { all_proxy: '127.0.0.1:1' }, PROXY],
    ['https://a.example', { HTTP_PROXY: PROXY }, undefined],
    ['http://localhost:9', { HTTP_PROXY: PROXY }, undefined],
    ['http://localhost:9', { HTTP_PROXY: PROXY, NO_PROXY: '' }, PROXY],
  ])('for %s under %j is %s', (address, variables, url) => {
    setProxyVariables(variables);
    expect(proxyFor(address)?.url).toBe(url);
  });

  it.each([
    ['', true],
    ['127.0.0.1', false],
  ])('with NO_PROXY=%j is used: %s', async (bypassed, isUsed) => {
    const { baseUrl } = await scriptedEndpoint(idle);
    const proxy = createServer();
    let connections = 0;
    // Whether it is asked to tunnel or to forward, it passes the bytes on to the one endpoint.
    proxy.removeAllListeners('connection').on('connection', (client) => {
      connections++;
      client.once('data', (head) => {
        const server = connect(Number(new URL(baseUrl).port), '127.0.0.1');
        if (String(head).startsWith('CONNECT')) client.write('HTTP/1.1 200 OK\r\n\r\n');
        else server.write(head);
        client
          .on('error', () => undefined)
          .pipe(server.on('error', () => undefined))
          .pipe(client);
      });
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    setProxyVariables({
      HTTP_PROXY: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
      NO_PROXY: bypassed,
    });
    const run = await (await openBench()).runModel(baseUrl, 'R-7-02', ONE_STEP);
    expect([run.steps, connections > 0]).toEqual([1, isUsed]);
  });
});

describe('the connection test', () => {
  it.each<[string, Script, string]>([
    ['a 400', (_, to) => send(to, 400, { error: { message: 'Say please.' } }), 'Say please.'],
    ['a 429', (_, to) => send(to, 429, { error: { message: 'Not now.' } }), 'Not now.'],
    ['a 500', (_, to) => send(to, 500, { error: { message: 'Oops.' } }), 'Oops.'],
    ['a hang', () => undefined, 'no answer within'],
    ['a cut', (_, to) => void to.destroy(), 'failed'],
  ])('fails on %s', async (name, script, words) => {
    const { api } = await openBench();
    const { baseUrl } = await scriptedEndpoint(script);
    const { problem } = await api.endpoints.check({
      baseUrl,
      model: 'scripted',
      timeout: name === 'a hang' ? 0.05 : 60,
    });
    expect(problem?.message).toContain(words);
  });

  it('sends the extra body', async () => {
    const { api } = await openBench();
    const { baseUrl } = await scriptedEndpoint(({ body }, to) =>
      body.polite ? 'OK' : send(to, 400, {}),
    );
    const { problem } = await api.endpoints.check({
      baseUrl,
      model: 'scripted',
      extraBody: { polite: true },
    });
    expect(problem).toBeNull();
  });
});
