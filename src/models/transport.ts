/** HTTP to one endpoint. The key goes out in its header, and is struck from all that comes back. */
import OpenAI from 'openai';
import { Agent, EnvHttpProxyAgent, request, type Dispatcher } from 'undici';
import type { Endpoint } from './endpoint';
import { proxyFor } from './proxy';

const OPTIONS = {
  // Node's own limit of five minutes would cut off a slow local model. The caller's deadline is the only one.
  headersTimeout: 0,
  bodyTimeout: 0,
  // A deadline ends only an HTTP/2 stream, so every retry would go down the same dead connection.
  allowH2: false,
  maxResponseSize: 32 * 2 ** 20,
} as const;

const direct = new Agent(OPTIONS);

function dispatcherFor(address: string): Dispatcher {
  const url = proxyFor(address)?.url;
  return url ? new EnvHttpProxyAgent({ ...OPTIONS, httpProxy: url, httpsProxy: url }) : direct;
}

/** Azure's deployments read a key from a header of their own, and only a token (a JWT) as a bearer. */
function keyHeaders(key: string, address: string): Record<string, string> {
  const { hostname, searchParams } = new URL(address);
  const isAzure = hostname.endsWith('.azure.com') || searchParams.has('api-version');
  return {
    authorization: `Bearer ${key}`,
    ...(isAzure && !key.startsWith('eyJ') && { 'api-key': key }),
  };
}

/**
 * Endpoints quote a key that they refuse, and JSON and URLs may escape any of its characters. A short one is a
 * placeholder, and may be an ordinary word.
 */
function spellingsOf(key: string | null): RegExp | null {
  if (key === null || key.length < 8) return null;
  const characters = key.split('').map((character) => {
    const code = character.charCodeAt(0).toString(16).padStart(4, '0');
    return `(?:\\\\?\\u${code}|\\\\u${code}|%${code.slice(2)})`;
  });
  return new RegExp(characters.join(''), 'gi');
}

export function connect(
  { baseUrl, profile }: Pick<Endpoint, 'baseUrl' | 'profile'>,
  key: string | null,
): OpenAI {
  // The package adds headers from OPENAI_* variables, and would send them to any address. Only these go.
  const headers = {
    accept: 'application/json',
    'accept-encoding': 'identity',
    'user-agent': 'prism-workbench',
    'content-type': 'application/json',
    ...(key !== null && keyHeaders(key, baseUrl)),
    // Its cache would answer a repeat with the first attempt's reply, and report no usage.
    ...(profile === 'openrouter' && { 'x-openrouter-cache': 'false' }),
  };
  const spellings = spellingsOf(key);
  const dispatcher = dispatcherFor(baseUrl);
  return new OpenAI({
    baseURL: baseUrl,
    apiKey: 'unused',
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    logLevel: 'off',
    // A plain request costs far less than `fetch` with its streams, and follows no redirect.
    async fetch(url, init) {
      const { method, body, signal } = init ?? {};
      const response = await request(url as string, {
        method,
        body: body as string | undefined,
        signal,
        headers,
        dispatcher,
      });
      const sent = await response.body.text();
      const text = spellings ? sent.replace(spellings, '[key]') : sent;
      const received = new Headers(
        Object.entries(response.headers).map(([name, value]): [string, string] => [
          name,
          String(value),
        ]),
      );
      // The package parses only a body that is marked as JSON, and a hand-written server may not mark it.
      if (/^\s*[{[]/.test(text)) received.set('content-type', 'application/json');
      return new Response(text || null, { status: response.statusCode, headers: received });
    },
  });
}
