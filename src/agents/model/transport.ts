/** HTTP to one endpoint. The key goes out in one header, and is struck from all that comes back. */
import OpenAI from 'openai';
import { Agent as Dispatcher, request } from 'undici';
import type { Endpoint } from './endpoint';

/** Node's own limit of five minutes would cut off a slow local model. The caller's deadline is the only one. */
const dispatcher = new Dispatcher({ headersTimeout: 0, bodyTimeout: 0 });

/** Endpoints quote a key that they refuse. A short one is a placeholder, and may be an ordinary word. */
function withoutKey(text: string, key: string | null): string {
  if (key === null || key.length < 8) return text;
  const inJson = JSON.stringify(key).slice(1, -1);
  const spellings = [key, inJson, inJson.replaceAll('/', '\\/'), encodeURIComponent(key)];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, '[key]'), text);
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
    ...(key !== null && { authorization: `Bearer ${key}` }),
    // Its cache would answer a repeat with the first attempt's reply, and report no usage.
    ...(profile === 'openrouter' && { 'x-openrouter-cache': 'false' }),
  };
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
      const text = withoutKey(await response.body.text(), key);
      return new Response(text || null, {
        status: response.statusCode,
        headers: Object.entries(response.headers).map(([name, value]): [string, string] => [
          name,
          String(value),
        ]),
      });
    },
  });
}
