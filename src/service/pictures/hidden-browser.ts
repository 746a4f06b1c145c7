/** A hidden browser on the camera page, which fetches what to draw from a loopback server of its own. */
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAdaptorServer } from '@hono/node-server';
import { z } from 'zod';
import { CAMERA_FLAG } from '../../host/installation';
import { pageResponse } from '../../host/page';
import { PACKAGE_ROOT } from '../../host/paths';
import { findChromium, findElectron, hasDisplay, SANDBOX_FLAGS } from '../../host/programs';
import type { Scene } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';
import type { Film } from './film';
import type { DrawResult, PageRequest } from './messages';

export interface HiddenBrowser {
  take(scene: Scene, state: WorldState): Promise<string>;
  shoot(film: Film, onProgress: (share: number) => void): Promise<Buffer>;
  close(): Promise<void>;
}

interface BrowserProgram {
  readonly name: string;
  readonly program: string;
  readonly args: (url: string) => string[];
}

const TIMEOUT_MS = 120_000;

const FLAGS = [
  ...SANDBOX_FLAGS,
  // The page is our own, and a server has no GPU.
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
  '--no-first-run',
  '--no-proxy-server',
  // Or macOS would ask for the keychain, and Edge would hand over to a process that is not ours.
  '--use-mock-keychain',
  '--edge-skip-compat-layer-relaunch',
  '--disable-background-networking',
  '--disable-component-update',
  // The browser quits when this pipe closes, so it does not outlive a process that is killed.
  '--remote-debugging-pipe',
];

const resultSchema = z.object({
  image: z.string().startsWith('data:image/').optional(),
  file: z.string().startsWith('data:').optional(),
  progress: z.number().optional(),
  error: z.string().optional(),
});

/** In the order in which they are tried. Chromium is first, since it needs no display. */
export function browserPrograms(): (BrowserProgram | { readonly missing: string })[] {
  const [chromium, electron] = [findChromium(), findElectron()];
  return [
    chromium
      ? { name: 'Chromium', program: chromium, args: (url) => ['--headless=new', url] }
      : { missing: 'no Chromium, Chrome or Edge was found' },
    electron && hasDisplay()
      ? {
          name: 'Electron',
          program: electron,
          args: (url) => [PACKAGE_ROOT, `--${CAMERA_FLAG}=${url}`],
        }
      : { missing: electron ? 'Electron has no display' : 'there is no Electron binary' },
  ];
}

export async function openHiddenBrowser({
  name,
  program,
  args,
}: BrowserProgram): Promise<HiddenBrowser> {
  const token = randomBytes(24).toString('hex');
  const post = new EventEmitter();
  async function answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname !== `/${token}`) return pageResponse(pathname);
    const result = resultSchema.parse(await request.json());
    const next = once(post, 'request');
    post.emit('result', result);
    return Response.json((await next)[0]);
  }
  const server = createAdaptorServer({ fetch: answer, overrideGlobalObjects: false }) as Server;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const profile = await mkdtemp(join(tmpdir(), 'prism-camera-'));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/camera.html#${token}`;
  const child = spawn(program, [...FLAGS, `--user-data-dir=${profile}`, ...args(url)], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const gone = new Promise<DrawResult>((resolve) => {
    child.on('error', ({ message }) => resolve({ error: message }));
    child.on('exit', () => resolve({ error: 'it stopped' }));
  });

  async function nextResult(): Promise<DrawResult> {
    const arrival = once(post, 'result', { signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
      ([result]) => result as DrawResult,
      (): DrawResult => ({ error: 'it did not answer' }),
    );
    const result = await Promise.race([arrival, gone]);
    if (result.error !== undefined) throw new Error(`${name} could not draw (${result.error})`);
    return result;
  }

  function ask(request: PageRequest): Promise<DrawResult> {
    const result = nextResult();
    post.emit('request', request);
    return result;
  }

  const sent: Scene[] = [];
  const browser: HiddenBrowser = {
    async take(scene, state) {
      const isNew = !sent.includes(scene) && sent.push(scene) > 0;
      const request = { sceneNumber: sent.indexOf(scene), state, ...(isNew && { scene }) };
      return z.string().parse((await ask(request)).image);
    },
    async shoot(film, onProgress) {
      let result = await ask({ film });
      for (; result.progress !== undefined; result = await ask(null)) onProgress(result.progress);
      const file = z.string().parse(result.file);
      onProgress(1);
      return Buffer.from(file.slice(file.indexOf(',') + 1), 'base64');
    },
    async close() {
      server.close();
      server.closeAllConnections();
      child.kill();
      await gone;
      for (const stream of child.stdio) stream?.destroy();
      await rm(profile, { recursive: true, force: true, maxRetries: 10 }).catch(() => undefined);
    },
  };
  await nextResult().catch(async (error: unknown) => {
    await browser.close();
    throw error;
  });
  return browser;
}
