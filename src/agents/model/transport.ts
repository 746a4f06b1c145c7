/** HTTP to one endpoint. The key goes out in one header, and is struck from all that comes back. */
import OpenAI from 'openai';
import { Agent as Dispatcher, fetch } from 'undici';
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
    async fetch(url, init) {
      const { method, body, signal } = init ?? {};
      const response = await fetch(url as string, {
        method,
        body: body as string | undefined,
        signal,
        headers,
        dispatcher,
        redirect: 'manual',
      });
      const text = withoutKey(await response.text(), key);
      return new Response(text || null, {
        status: response.status,
        headers: [...response.headers],
      });
    },
  });
}
