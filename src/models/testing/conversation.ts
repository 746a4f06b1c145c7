/** Scripts for the designs that hold one conversation. They are no model. */
import type { ServerResponse } from 'node:http';
import { complete, type Received } from './endpoint';

export interface WireMessage {
  readonly role: string;
  readonly content: string | null;
  readonly tool_call_id?: string;
  readonly tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

export const sentIn = ({ body }: Received) => body.messages as WireMessage[];

export const toolCall = (id: string, name: string, written: unknown = '{}') => ({
  id,
  type: 'function',
  function: { name, arguments: written },
});

/** The step that a request is for, from the result that it reports. */
const stepOf = (request: Received) =>
  Number([...(sentIn(request).at(-1)?.content ?? '').matchAll(/^(\d+)\. /gm)].at(-1)?.[1] ?? 0) + 1;

/** Takes the commands in turn, round and round, by a tool call where tools are offered. */
export function conversing(lines: readonly string[], thought = (step: number) => `Plan ${step}.`) {
  return (request: Received, response: ServerResponse) => {
    const step = stepOf(request);
    const line = lines[(step - 1) % lines.length] ?? '';
    if (!request.body.tools) return `Thought: ${thought(step)}\nAction: ${line}`;
    const [name = '', target] = line.split(' ');
    const tool_calls = [toolCall(`call_${step}`, name, JSON.stringify({ target }))];
    complete(response, { content: thought(step), tool_calls }, 'tool_calls');
    return undefined;
  };
}
