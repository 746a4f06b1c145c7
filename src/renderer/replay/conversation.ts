/** A call's messages as the turns of a conversation. It reads only the call, since a blind review does not say who played. */
import type { Message, ModelCall } from '../../models/call';
import type { ToolCall } from '../../models/tool-calls';

export interface Input {
  readonly message: Message;
  /** For a tool's result: the call that it answers, unless that is no longer among the messages. */
  readonly answers: ToolCall | undefined;
}

export interface Reply {
  readonly reply: string | null;
  readonly toolCalls?: readonly ToolCall[] | undefined;
}

export interface Turn extends Reply {
  readonly inputs: readonly Input[];
}

export interface Conversation {
  /** The system's messages at its start. */
  readonly opening: readonly Message[];
  readonly earlier: readonly Turn[];
  /** What the model was told after its last reply. The call's own reply answers this. */
  readonly latest: readonly Input[];
}

export function conversationOf(messages: readonly Message[]): Conversation {
  const start = messages.findIndex(({ role }) => role !== 'system');
  const opening = start < 0 ? messages : messages.slice(0, start);
  const earlier: Turn[] = [];
  let inputs: Input[] = [];
  for (const message of messages.slice(opening.length)) {
    if (message.role === 'assistant') {
      earlier.push({ inputs, reply: message.content, toolCalls: message.toolCalls });
      inputs = [];
    } else {
      // Some servers use the same ids in every reply, so only the last one's calls are searched.
      const answers = earlier.at(-1)?.toolCalls?.find(({ id }) => id === message.toolCallId);
      inputs.push({ message, answers });
    }
  }
  return { opening, earlier, latest: inputs };
}

function hasTurns({ messages, toolCalls }: ModelCall): boolean {
  return !!toolCalls || messages.some(({ role }) => role === 'assistant' || role === 'tool');
}

/** By the request's format, or by a prompt that names JSON and shows some. A blind review has only the prompt. */
export function asksForJson(call: ModelCall): boolean {
  if ('response_format' in call.parameters) return true;
  return (
    !hasTurns(call) &&
    call.messages.some(({ content }) => /json/i.test(content) && /\{\s*"/.test(content))
  );
}

/** A conversation's first call has no earlier turn, and is known by asking for free text. */
export function isConversation(call: ModelCall): boolean {
  return hasTurns(call) || !asksForJson(call);
}

export function toolCallText({ name, arguments: written }: ToolCall): string {
  return `${name}(${written})`;
}

/** The reply's text, and then a line for each tool call. */
export function replyText({ reply, toolCalls = [] }: Reply): string {
  return [reply?.trim(), ...toolCalls.map(toolCallText)].filter(Boolean).join('\n');
}

/** The line that says what it did: its first tool call, or else its last line. */
export function gistOf({ reply, toolCalls }: Reply): string {
  const [first] = toolCalls ?? [];
  return first ? toolCallText(first) : (reply?.trim().split('\n').at(-1) ?? '');
}
