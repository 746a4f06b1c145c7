/** Finds the answer in a completion's choice, wherever the server put it. */
import { z } from 'zod';
import { textAnswer, type Answer } from '../call';
import type { Question } from '../request';
import { passBackIn, readToolCalls } from '../tool-calls';
import { orNull, textOrNull } from './fields';
import { objectsIn } from './json-objects';
import { unfenced } from './json-reply';
import { splitReasoning } from './reasoning';

export type Expectation = Pick<Question, 'schema' | 'tools' | 'canRead'>;

const partSchema = z
  .object({
    type: textOrNull,
    text: textOrNull,
    thought: z.unknown().optional(),
    thinking: z.unknown().optional(),
  })
  .catch({ type: null, text: null });

type Part = z.output<typeof partSchema>;

/** Text, a list of parts, or the answer itself as an object. */
function partsIn(content: unknown): Part[] {
  if (Array.isArray(content))
    return content.map((part: unknown) =>
      partSchema.parse(typeof part === 'string' ? { text: part } : part),
    );
  const text = content instanceof Object ? JSON.stringify(content) : textOrNull.parse(content);
  return text === null ? [] : [{ type: null, text }];
}

function isThought({ type, thought }: Part): boolean {
  return thought === true || /think|thought|reason/.test(type ?? '');
}

function textOf(parts: readonly Part[]): string | null {
  const texts = parts.map(({ text, thinking }) => text ?? textOf(partsIn(thinking)) ?? '');
  return parts.length > 0 ? texts.join('') : null;
}

export const choiceSchema = z.object({
  finish_reason: textOrNull,
  text: textOrNull,
  message: orNull(z.record(z.string(), z.unknown())),
});

const REASONING_FIELDS = ['reasoning', 'reasoning_content', 'reasoning_text', 'thinking'];

/** Servers that pass on their provider's own word, and OpenAI's word for the same. */
const FINISH_REASONS: readonly (readonly [RegExp, string])[] = [
  [/^(length|max_(output_)?tokens|model_length)$/i, 'length'],
  [/^(content_filter(ed)?|safety|recitation|sensitive|prohibited_content)$/i, 'content_filter'],
  [/^(error|abort|network_error|insufficient_system_resource)$/i, 'error'],
];

/** A reasoning parser that waits for a closing tag files the whole reply as reasoning. Reasoning that only holds an answer is a draft. */
function isWhollyAnswer(reasoning: string, { schema, canRead }: Expectation): boolean {
  const text = unfenced(reasoning.trim());
  // In free text the answer is the last line, and the lines before it hold no other.
  if (!schema) return !canRead?.(textAnswer(text.slice(0, Math.max(0, text.lastIndexOf('\n')))));
  const [first] = objectsIn(text);
  return first?.start === 0 && first.end === text.length;
}

export function answerIn(choice: z.output<typeof choiceSchema>, expected: Expectation): Answer {
  const message = choice.message ?? {};
  const said = choice.finish_reason;
  const finishReason = FINISH_REASONS.find(([words]) => words.test(said ?? ''))?.[1] ?? said;
  const parts = partsIn(message.content);
  const content = textOf(parts.filter((part) => !isThought(part))) ?? choice.text;
  const apart = [
    ...REASONING_FIELDS.map((field) => textOrNull.parse(message[field])),
    textOf(parts.filter(isThought)),
  ].find(Boolean);
  const calls = readToolCalls(
    message.function_call ? [{ function: message.function_call }] : message.tool_calls,
  );

  const reply = [content, textOrNull.parse(message.refusal)].find(Boolean) ?? content;
  const found = { reply, reasoning: apart ?? splitReasoning(reply).reasoning, finishReason };
  if (expected.tools)
    return { ...found, ...(calls.length > 0 && { toolCalls: calls }), ...passBackIn(message) };

  const isMisfiled =
    !!apart && !reply?.trim() && finishReason !== 'length' && isWhollyAnswer(apart, expected);
  const elsewhere: Answer[] = [
    // Gateways emulate a schema with a tool of their own.
    ...calls.slice(0, expected.schema ? 1 : 0).map((call) => ({ ...found, reply: call.arguments })),
    ...(isMisfiled ? [{ ...found, reply: apart, reasoning: null }] : []),
  ];
  if (elsewhere.length === 0) return found;
  return [found, ...elsewhere].find((answer) => expected.canRead?.(answer)) ?? found;
}
