/** Reads a chat completion as unknown data. A status of 200 does not mean that there is an answer. */
import { z } from 'zod';
import { isLargerThan } from '../../base/json-size';
import type { Answer, ModelCall } from '../call';
import { DEEPEST_BODY, reportedFailure, UNREADABLE, type Failure } from '../failure';
import { webPageText } from '../web-page';
import { answerIn, choiceSchema, type Expectation } from './choice';
import { orNull, textOrNull } from './fields';
import { unfenced } from './json-reply';
import { splitReasoning } from './reasoning';
import { readCost, readTokens, UNKNOWN_TOKENS } from './usage';

const anything = z.unknown().optional();

const responseSchema = z.object({
  error: anything,
  choices: orNull(
    z
      .array(z.unknown())
      .transform((all) => all.slice(0, 1))
      .pipe(z.array(choiceSchema.extend({ error: anything }))),
  ),
  usage: anything,
  provider: textOrNull,
  system_fingerprint: textOrNull,
});

export type Completion = Pick<
  ModelCall,
  keyof Answer | 'tokens' | 'rawUsage' | 'cost' | 'cachedPromptCost' | 'servedBy'
> & {
  readonly failure: Failure | null;
};

export const NO_ANSWER: Omit<Completion, 'failure'> = {
  reply: null,
  reasoning: null,
  finishReason: null,
  tokens: UNKNOWN_TOKENS,
  rawUsage: null,
  cost: null,
  servedBy: null,
};

const FILTERED: Failure = {
  kind: 'rejected',
  message: "The endpoint's content filter held the reply back.",
};

const TRUNCATED: Failure = {
  kind: 'truncated',
  message: 'The model spent all its max tokens before it answered.',
};

/** What tells a reply that its server cut short from one that the model ended. */
interface Allowance {
  readonly maxTokens?: number;
  /** The server has said before why a reply ended. */
  readonly givesFinishReason?: boolean;
}

/** It was stopped for its length, though it had used under half of its max tokens. */
export function isStoppedEarly(
  { finishReason, tokens }: Pick<ModelCall, 'finishReason' | 'tokens'>,
  maxTokens = 0,
): boolean {
  const { total, prompt } = tokens;
  return (
    finishReason === 'length' && total !== null && prompt !== null && total - prompt < maxTokens / 2
  );
}

/** A reply that is stopped early each time may have filled the context, which is the agent's doing. */
function cutByServer(
  answer: Answer,
  tokens: ModelCall['tokens'],
  expected: Expectation & Allowance,
): Failure | null {
  const isUnsure = isStoppedEarly({ ...answer, tokens }, expected.maxTokens);
  const isUnended = answer.finishReason === null && expected.givesFinishReason === true;
  if (!(isUnsure || isUnended) || expected.canRead?.(answer) !== false) return null;
  const message = 'The endpoint cut the reply short, well within its max tokens.';
  return { kind: 'transient', message, ...(isUnsure && { isUnsure, retryAfterSeconds: 0 }) };
}

/** Why an answer is not the agent's to be scored on. Null if it is, readable or not. */
function shortfallOf(answer: Answer, hasReasoned: boolean, expected: Expectation): Failure | null {
  if (answer.finishReason === 'content_filter') return FILTERED;
  const { answer: text, isMidThought } = splitReasoning(answer.reply);
  const isCutOff = answer.finishReason === 'length';
  if (!text && !answer.toolCalls)
    return isCutOff || isMidThought
      ? TRUNCATED
      : { kind: 'transient', message: 'The endpoint sent a completion with no content.' };
  if (!isCutOff || expected.canRead?.(answer)) return null;
  if (hasReasoned) return TRUNCATED;
  // Prose in the place of JSON is either a thought whose chat template opened the block, or a model that runs on.
  return expected.schema && !unfenced(text).startsWith('{')
    ? { ...TRUNCATED, isUnsure: true }
    : null;
}

/** Some gateways send an error of empty fields with every completion. */
function isStated(error: unknown): boolean {
  return error instanceof Object ? Object.values(error).some(Boolean) : !!error;
}

function describeBody(body: unknown): string {
  if (body == null || (typeof body === 'string' && !body.trim())) return 'it is empty.';
  const page = typeof body === 'string' ? webPageText(body) : null;
  return (page === null ? JSON.stringify(body) : `it is a web page. ${page}`).slice(0, 200).trim();
}

export function readResponse(body: unknown, expected: Expectation & Allowance = {}): Completion {
  if (isLargerThan(body, DEEPEST_BODY)) return { ...NO_ANSWER, failure: UNREADABLE };
  const response = responseSchema.safeParse(Array.isArray(body) ? body[0] : body).data;
  const choice = response?.choices?.[0];
  const answer = choice && (choice.message ?? choice.text) !== null && answerIn(choice, expected);
  const tokens = readTokens(response?.usage, answer ? !!(answer.reply ?? answer.toolCalls) : false);
  const error = [response?.error, choice?.error].find(isStated);

  function failureIn(): Failure | null {
    if (error) return reportedFailure(error);
    if (answer && answer.finishReason !== 'error')
      return (
        shortfallOf(answer, !!answer.reasoning || !!tokens.reasoning, expected) ??
        cutByServer(answer, tokens, expected)
      );
    return {
      kind: 'transient',
      message: `The endpoint's answer is not a chat completion: ${describeBody(body)}`,
    };
  }
  return {
    ...NO_ANSWER,
    ...answer,
    tokens,
    rawUsage: response?.usage ?? null,
    cost: readCost(response?.usage),
    servedBy: response?.provider ?? response?.system_fingerprint ?? null,
    failure: failureIn(),
  };
}
