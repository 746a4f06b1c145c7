/** A prompt with its reply, and the shape that chat templates take them in. */
import { keptReply } from '../../agents/conversation/round';
import type { Message, ModelCall } from '../../models/call';
import { splitReasoning } from '../../models/reply/reasoning';
import { argumentsOf } from '../../models/tool-calls';
import type { StoredStep } from '../../records/step';
import { listCalls } from '../../store/calls';
import type { Connection } from '../../store/connection';

export interface Exchange {
  readonly role: string;
  readonly prompt: readonly Message[];
  readonly reply: Message;
  /** What the model thought apart from its reply. */
  readonly reasoning: string | null;
  /** As the request offered them. */
  readonly tools: unknown;
  readonly hasPicture: boolean;
}

/** The last answer of each role, in the order of the roles' first calls. An outside agent may have tried several times. */
export function answeredCalls(db: Connection, episode: string, step: number): ModelCall[] {
  const answered = listCalls(db, episode, step).filter(({ error }) => error === null);
  return [...new Map(answered.map((call) => [call.probe, call])).values()];
}

/** A conversation's reply is the one that its later prompts hold, without any result that the model went on to invent. */
export function storedExchanges(db: Connection, episode: string, step: StoredStep): Exchange[] {
  const kept = keptReply(step.agentState);
  return answeredCalls(db, episode, step.index)
    .filter(({ messages, reply }) => messages.length > 0 && (kept ?? reply))
    .map(({ probe, messages, reply, reasoning, parameters, image }) => {
      const said = kept ?? { role: 'assistant', content: reply ?? '' };
      const isInline = splitReasoning(said.content).reasoning !== null;
      return {
        role: probe,
        prompt: messages,
        reply: said,
        reasoning: isInline ? null : (reasoning ?? splitReasoning(reply).reasoning),
        tools: parameters.tools,
        hasPicture: image !== null,
      };
    });
}

/** A chat template takes a call's arguments as an object, where a request has them as text. */
export function chatMessage({ role, content, toolCalls, toolCallId }: Message): object {
  return {
    role,
    content,
    tool_calls: toolCalls?.map((call) => ({
      id: call.id,
      type: 'function',
      function: { name: call.name, arguments: argumentsOf(call) ?? {} },
    })),
    tool_call_id: toolCallId,
  };
}
