import { request, type RequestOptions } from 'node:http';
import { expect, it } from 'vitest';
import { commandLine } from './support/cli';
import { seed } from './support/database';

const URL_LINE = /http:\/\/\S+:\d+\/\?token=\w+/;

async function serve(env: NodeJS.ProcessEnv, ...args: string[]) {
  const cli = commandLine(env);
  await seed(cli.database, { agent: 'oracle', name: 'first', tasks: 'B-1-01' });
  const server = cli.start(...args);
  return { ...cli, ...server, url: new URL(await server.printed(URL_LINE)) };
}

/** Node's `fetch` would not send another `Host`. */
function statusOf(url: URL, options: RequestOptions, body?: string): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent: false, ...options }, (response) =>
      resolve(response.resume().statusCode),
    );
    sent.on('error', reject).end(body);
  });
}

function agentOf(url: URL) {
  return async (message: object) => {
    const response = await fetch(new URL('/agent', url), {
      method: 'POST',
      headers: { authorization: `Bearer ${url.searchParams.get('token')}` },
      body: JSON.stringify(message),
    });
    return response.json();
  };
}

const RESET = { op: 'reset', run: 'remote', task: 'B-1-01' };

it.for(['SIGTERM', 'SIGKILL'] as const)(
  'serves many episodes at once, and goes on with them after %s',
  async (signal, { skip }) => {
    if (signal === 'SIGTERM' && process.platform === 'win32') skip('Windows has no such signal');
    const { url, prism, stored, child, ended, start } = await serve({}, 'serve');
    const say = agentOf(url);
    const opened = await Promise.all([RESET, RESET, RESET].map(say));
    const steps = opened
      .slice(1)
      .map(({ episode }, index) =>
        say({ op: 'step', episode, action: 'turn_left', target: 10 + index }),
      );
    expect(await Promise.all(steps)).toMatchObject([
      { observation: { step: 1, pose: { yaw: 80 } } },
      { observation: { step: 1, pose: { yaw: 79 } } },
    ]);
    expect(await prism('serve', '--port', url.port)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is in use'),
    });

    child.kill(signal);
    expect((await ended).status).toBe(signal === 'SIGTERM' ? 0 : null);
    expect(await stored.episodes('remote')).toMatchObject([
      { outcome: 'pending' },
      { outcome: 'pending' },
    ]);
    const sayAgain = agentOf(new URL(await start('serve').printed(URL_LINE)));
    expect(
      await sayAgain({ op: 'step', episode: opened[1].episode, action: 'turn_left', target: 10 }),
    ).toMatchObject({ observation: { step: 2, pose: { yaw: 70 } } });
  },
);

it('leaves an episode whose agent has fallen silent', async () => {
  const { url } = await serve({}, 'serve', '--idle-timeout', '1');
  const say = agentOf(url);
  await say(RESET);
  await expect
    .poll(() => say({ op: 'results', run: 'remote' }), { timeout: 60_000, interval: 200 })
    .toMatchObject({ episodes: [{ outcome: 'cancelled' }] });
});

it('binds to loopback, and checks the token, the host, the origin and the size', async () => {
  const { url } = await serve({}, 'serve');
  // The URL is made from the address that the socket is bound to.
  expect(url.hostname).toBe('127.0.0.1');
  const token = url.searchParams.get('token') ?? '';
  const cases: [headers: Record<string, string>, status: number][] = [
    [{}, 200],
    [{ authorization: '' }, 401],
    [{ authorization: `Bearer ${'0'.repeat(token.length)}` }, 401],
    [{ host: 'elsewhere.test' }, 403],
    [{ host: 'localhost.elsewhere.test' }, 403],
    [{ host: 'localhost:9', origin: 'http://localhost:9' }, 200],
    [{ origin: url.origin }, 200],
    [{ origin: 'http://elsewhere.test' }, 403],
    [{ origin: 'http://127.0.0.1:9' }, 403],
    [{ origin: 'null' }, 403],
  ];
  for (const [path, body] of [
    ['/agent', '{"op": "actions"}'],
    ['/rpc/runs/list', '{}'],
  ] as const) {
    const post = (headers: object, text?: string) =>
      statusOf(
        url,
        { path, method: 'POST', headers: { authorization: `Bearer ${token}`, ...headers } },
        text,
      );
    for (const [headers, status] of cases)
      expect([path, headers, await post(headers, body)]).toEqual([path, headers, status]);
    const tooLarge = 32 * 1024 * 1024 + 1;
    expect(await post({ 'content-length': tooLarge }, body)).toBe(413);
    expect(await post({ 'transfer-encoding': 'chunked' }, body.padEnd(tooLarge))).toBe(413);
  }
  expect(await statusOf(url, { headers: { host: 'elsewhere.test' } })).toBe(403);
  expect(await statusOf(url, { path: '/assets/..%2f..%2fmain%2fcli.js' })).toBe(404);
});

it('serves the workbench when no window can open, and says why in one line', async ({ skip }) => {
  if (process.platform !== 'linux') skip('only Linux can be without a display');
  const { url, child, ended } = await serve({ DISPLAY: '', WAYLAND_DISPLAY: '' });
  expect(await (await fetch(url)).text()).toContain('<title>PRISM Workbench</title>');
  child.kill('SIGINT');
  expect((await ended).stderr).toMatch(/^The window cannot open: there is no display\.[^\n]*\n$/);
});
