/** An OpenAI-compatible server on loopback whose answer depends on the prompt alone. It is no model. */
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { selectTasks } from '../../src/authoring/select-tasks';
import { pick, randomStream } from '../../src/base/seeding';

export interface Body {
  readonly messages: readonly { readonly role: string; readonly content: string }[];
  readonly tools?: unknown;
}

export interface ScriptedEndpoint extends Disposable {
  readonly baseUrl: string;
  /** For `prism run`. */
  readonly flags: readonly string[];
}

const SUMMARY_WORDS = 80;
const THOUGHT_WORDS = 30;

/** Every word of every instruction, as often as it is used there. */
const WORDS = selectTasks('all').sources.flatMap(({ task }) => task.instruction.split(' '));

/** Each summary and thought is wholly new, which is the worst case for storage. The agent wanders among what it sees. */
function replyTo({ messages, tools }: Body): { content: string; tool_calls?: object[] } {
  const [system = '', prompt = ''] = [messages[0]?.content, messages.at(-1)?.content];
  const random = randomStream(hash('sha1', prompt));
  const words = (length: number): string =>
    Array.from({ length }, () => pick(random, WORDS)).join(' ');
  const rooms =
    /^Rooms: (.*)/m.exec(prompt)?.[1]?.match(/\w+/g) ?? system.match(/^[a-z]\w+(?=: [a-z])/gm);
  const room = pick(random, rooms ?? []);
  if (system.includes('"target_room"'))
    return { content: JSON.stringify({ memory: words(SUMMARY_WORDS), target_room: room }) };
  const object = pick(random, prompt.match(/\b[a-z_]+_\d+\b/g) ?? []);
  const commands = [
    { action: 'move_to_room', target: room },
    { action: 'turn_right', target: null },
    ...['move_to', 'move_to', 'open', 'pick_up', 'place_on'].map((action) => ({
      action,
      target: object,
    })),
  ];
  const { action = '', target } = pick(random, commands) ?? {};
  if (tools) {
    const call = { name: action, arguments: JSON.stringify({ target }) };
    const id = `call_${hash('sha1', prompt).slice(0, 24)}`;
    return {
      content: words(THOUGHT_WORDS),
      tool_calls: [{ id, type: 'function', function: call }],
    };
  }
  return {
    content: system.includes('\nAction: ')
      ? `Thought: ${words(THOUGHT_WORDS)}\nAction: ${action} ${target ?? ''}`
      : JSON.stringify({ action, target }),
  };
}

function completionOf(body: Body): string {
  const message = replyTo(body);
  const [prompt, reply] = [JSON.stringify(body.messages).length >> 2, message.content.length >> 2];
  return JSON.stringify({
    id: 'scripted',
    object: 'chat.completion',
    created: 0,
    model: 'scripted',
    choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason: 'stop' }],
    usage: { prompt_tokens: prompt, completion_tokens: reply, total_tokens: prompt + reply },
  });
}

export async function scriptedEndpoint({
  delayMs = 0,
  onCall,
}: { delayMs?: number; onCall?: (body: Body) => void } = {}): Promise<ScriptedEndpoint> {
  const server = createServer((request, response) => {
    const send = (status: number, text: string): void =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(text);
    if (request.method === 'GET') {
      send(request.url === '/v1/models' ? 200 : 404, '{"data":[{"id":"scripted"}]}');
      return;
    }
    const waited = delayMs > 0 ? sleep(delayMs) : undefined;
    json(request)
      .then(async (body) => {
        onCall?.(body as Body);
        const completion = completionOf(body as Body);
        await waited;
        send(200, completion);
      })
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    baseUrl,
    flags: ['--agent', 'llm', '--model', 'scripted', '--base-url', baseUrl],
    [Symbol.dispose]() {
      server.close().closeAllConnections();
    },
  };
}
