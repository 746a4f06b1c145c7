import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Message } from '../model/call';

export interface Received {
  readonly headers: IncomingHttpHeaders;
  readonly body: { messages: Message[]; response_format: { json_schema: { name: string } } };
  readonly probe: string;
  /** The user's message. */
  readonly prompt: string;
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

/** An OpenAI-compatible server on loopback that follows a script, for the current test. It is no model. */
export async function scriptedEndpoint(script: Script) {
  const requests: Received[] = [];
  const server = createServer((incoming, response) => {
    void json(incoming).then(async (parsed) => {
      const body = parsed as Received['body'];
      const request = {
        headers: incoming.headers,
        body,
        probe: body.response_format.json_schema.name,
        prompt: body.messages[1]?.content ?? '',
      };
      requests.push(request);
      const content = await script(request, response);
      if (typeof content === 'string')
        send(response, 200, {
          choices: [{ message: { content }, finish_reason: 'stop' }],
          usage: USAGE,
        });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close,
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
