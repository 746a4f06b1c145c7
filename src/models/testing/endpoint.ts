import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Received {
  readonly headers: IncomingHttpHeaders;
  readonly body: Record<string, unknown>;
  readonly probe: string;
  /** The text of the system's message, and of the user's. */
  readonly system: string;
  readonly prompt: string;
  /** The data URL that came with the user's message. */
  readonly image: string | undefined;
}

type Part = { text?: string; image_url?: { url: string } };

function received(headers: IncomingHttpHeaders, body: Received['body']): Received {
  const messages = body.messages as { role: string; content: string | Part[] }[];
  const partsOf = (role: string): Part[] =>
    messages
      .filter((message) => message.role === role)
      .flatMap(({ content }) => (typeof content === 'string' ? [{ text: content }] : content));
  const textOf = (role: string) =>
    partsOf(role)
      .map(({ text }) => text)
      .join('');
  const format = body.response_format as { json_schema?: { name: string } } | undefined;
  const system = textOf('system');
  return {
    headers,
    body,
    probe: format?.json_schema?.name ?? (system.includes('"target_room"') ? 'memory' : 'planning'),
    system,
    prompt: textOf('user'),
    image: partsOf('user')[0]?.image_url?.url,
  };
}

/** Gives the reply's text, or nothing if it has dealt with the response itself. */
export type Script = (request: Received, response: ServerResponse) => unknown;

export const USAGE = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };

export function send(response: ServerResponse, status: number, body: unknown): undefined {
  response
    .writeHead(status, { 'content-type': 'application/json', 'retry-after': '0' })
    .end(JSON.stringify(body));
  return undefined;
}

/** Sends a completion with this message. `extra` goes beside its choices. */
export function complete(
  response: ServerResponse,
  message: object,
  finish_reason = 'stop',
  extra: object = { usage: USAGE },
): undefined {
  send(response, 200, { choices: [{ message, finish_reason }], ...extra });
  return undefined;
}

/**
 * An OpenAI-compatible server on loopback that follows a script, for the current test. It is no model.
 * `pages` answer GET requests by path, with a status and a body.
 */
export async function scriptedEndpoint(
  script: Script,
  pages: Record<string, readonly [number, unknown]> = {},
  after = onTestFinished,
) {
  const visits: { path: string; authorization: string | undefined }[] = [];
  const requests: Received[] = [];
  const server = createServer((incoming, response) => {
    const { method, url: path = '', headers } = incoming;
    visits.push({ path, authorization: headers.authorization });
    if (method === 'GET') {
      const [status, body] = pages[path] ?? [404, {}];
      send(response, status, body);
      return;
    }
    void json(incoming).then(async (parsed) => {
      const request = received(headers, parsed as Received['body']);
      requests.push(request);
      const content = await script(request, response);
      if (typeof content === 'string') complete(response, { content });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  after(close);
  const { port } = server.address() as AddressInfo;
  return {
    baseUrl: `http://127.0.0.1:${port}/v1`,
    requests,
    visits,
    close,
    reopen: () => void server.listen(port, '127.0.0.1'),
  };
}

/**
 * Counts the steps in its summary, and so depends on its prompts alone. It takes these commands in
 * turn, round and round.
 */
export function following(...lines: string[]) {
  return ({ probe, prompt }: Received): string => {
    const count = Number(/Note (\d+)/.exec(prompt)?.[1] ?? 0);
    if (probe === 'memory')
      return JSON.stringify({
        memory: `Note ${count + 1} of <b>mine</b>.`,
        target_room: 'living_room',
      });
    const [action, target = null] = lines[(count - 1) % lines.length]?.split(' ') ?? [];
    return JSON.stringify({ action, target });
  };
}
