/** Tool calls as servers send them, and what a provider needs to be sent back with them. */
import { z } from 'zod';
import { isLargerThan } from '../base/json-size';

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** The JSON Schema of its arguments. */
  readonly parameters: Record<string, unknown>;
}

/** A provider's own fields. They are not read, and go back in later requests exactly as they came. */
const passBackSchema = z.record(z.string(), z.json());

export type PassBack = Readonly<Record<string, unknown>>;

const toolCallSchema = z.object({
  /** Empty if the server gave none. */
  id: z.string(),
  name: z.string(),
  /** JSON as the model wrote it, so perhaps not valid. */
  arguments: z.string(),
  passBack: passBackSchema.optional(),
});

export interface ToolCall extends Omit<z.output<typeof toolCallSchema>, 'passBack'> {
  readonly passBack?: PassBack | undefined;
}

export const messageSchema = z.object({
  role: z.string(),
  content: z.string(),
  toolCalls: z.array(toolCallSchema).optional(),
  toolCallId: z.string().optional(),
  passBack: passBackSchema.optional(),
});

/**
 * Where providers keep reasoning and its signatures: OpenRouter, DeepSeek and llama.cpp, vLLM and Ollama, LiteLLM, and
 * Gemini. Several refuse the next request without them. Other fields are dropped, since strict servers refuse those.
 */
const PASSED_BACK = [
  'reasoning_details',
  'reasoning_content',
  'reasoning',
  'thinking_blocks',
  'provider_specific_fields',
  'extra_content',
];

export function passBackIn(received: object): { passBack?: PassBack } {
  const fields = Object.entries(received).filter(
    ([name, value]) => PASSED_BACK.includes(name) && value !== null,
  );
  return fields.length > 0 ? { passBack: Object.fromEntries(fields) } : {};
}

const receivedSchema = z
  .looseObject({
    id: z.string().catch(''),
    function: z.object({ name: z.string().catch(''), arguments: z.unknown().optional() }),
  })
  .catch({ id: '', function: { name: '' } });

/** Far more than a model means. Each one must be answered, in every later request. */
const MOST_TOOL_CALLS = 128;

/** Some servers send the arguments as an object, and some leave them out. */
export function readToolCalls(received: unknown): ToolCall[] {
  return (Array.isArray(received) ? received : []).slice(0, MOST_TOOL_CALLS).map((each) => {
    const call = receivedSchema.parse(each);
    const written = call.function.arguments ?? '';
    return {
      id: call.id,
      name: call.function.name,
      arguments: typeof written === 'string' ? written : JSON.stringify(written),
      ...passBackIn(call),
    };
  });
}

export function formatToolCall({ name, arguments: written }: ToolCall): string {
  return `${name}(${written})`;
}

/** Null unless they are a JSON object. None at all count as an empty one. */
export function argumentsOf({ arguments: written }: ToolCall): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(written.trim() || '{}');
    return isLargerThan(value, { depth: 20 })
      ? null
      : z.record(z.string(), z.unknown()).parse(value ?? {});
  } catch {
    return null;
  }
}
