import { setTimeout as sleep } from 'node:timers/promises';
import OpenAI from 'openai';
import { Agent as Dispatcher, fetch } from 'undici';
import { EndpointError, type CallLog, type Message, type ProbeName } from './call';
import { failureFrom } from './failure';
import { NO_ANSWER, readResponse, type Reading } from './response';

export interface Endpoint {
  readonly model: string;
  readonly baseUrl: string;
  readonly temperature: number;
  readonly maxTokens: number;
  /** The most requests that are made for one answer. */
  readonly attempts: number;
  /** For one request, from its first byte to its last. */
  readonly timeoutSeconds: number;
}

export interface Question {
  readonly probe: ProbeName;
  readonly messages: readonly Message[];
  /** The JSON Schema of the reply. */
  readonly schema: Record<string, unknown>;
  readonly calls: CallLog;
  readonly signal: AbortSignal;
}

const LONGEST_WAIT_SECONDS = 300;

/** Node's own limit of five minutes would cut off a slow local model. The deadline below is the only one. */
const dispatcher = new Dispatcher({ headersTimeout: 0, bodyTimeout: 0 });

function connect({ baseUrl, timeoutSeconds }: Endpoint, apiKey: string | null): OpenAI {
  // The package adds headers from OPENAI_* variables, and would send them to any address. Only these go.
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    ...(apiKey !== null && { authorization: `Bearer ${apiKey}` }),
  };
  return new OpenAI({
    baseURL: baseUrl,
    apiKey: 'unused',
    maxRetries: 0,
    timeout: 2000 * timeoutSeconds,
    logLevel: 'off',
    fetch: (url, init) =>
      fetch(url as string, {
        method: 'POST',
        body: init?.body as string,
        signal: init?.signal,
        headers,
        dispatcher,
      }),
  });
}

/** Endpoints quote a key that they refuse. A short one is a placeholder, and may be an ordinary word. */
function withoutKey(reading: Reading, apiKey: string | null): Reading {
  if (apiKey === null || apiKey.length < 8) return reading;
  const hide = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll(apiKey, '[key]') : value;
  return JSON.parse(JSON.stringify(reading, hide)) as Reading;
}

/** Gives a function that answers with the model's text, or throws an `EndpointError`. Every attempt is logged. */
export function modelClient(
  endpoint: Endpoint,
  apiKey: string | null,
): (question: Question) => Promise<string | null> {
  const client = connect(endpoint, apiKey);

  async function send(
    body: OpenAI.ChatCompletionCreateParamsNonStreaming,
    stop: AbortSignal,
  ): Promise<Reading> {
    const deadline = AbortSignal.timeout(endpoint.timeoutSeconds * 1000);
    try {
      return readResponse(
        await client.chat.completions.create(body, { signal: AbortSignal.any([stop, deadline]) }),
      );
    } catch (error) {
      stop.throwIfAborted();
      const message = `The endpoint gave no answer within ${endpoint.timeoutSeconds} s.`;
      return {
        ...NO_ANSWER,
        failure: deadline.aborted
          ? { kind: 'transient', message }
          : failureFrom(error, endpoint.baseUrl),
      };
    }
  }

  return async ({ probe, messages, schema, calls, signal }) => {
    const stored = calls.stored(probe);
    const answered = stored.findLast((call) => call.error === null);
    if (answered) return answered.reply;

    const parameters = {
      model: endpoint.model,
      temperature: endpoint.temperature,
      max_tokens: endpoint.maxTokens,
      response_format: { type: 'json_schema', json_schema: { name: probe, strict: true, schema } },
    } as const;
    for (let tries = 1; ; tries++) {
      const began = performance.now();
      const { failure, ...answer } = withoutKey(
        await send({ ...parameters, messages: [...messages] }, signal),
        apiKey,
      );
      const error = failure?.message.slice(0, 2000) ?? null;
      const latencyMs = Math.round(performance.now() - began);
      calls.record({
        probe,
        attempt: stored.length + tries,
        messages,
        parameters,
        ...answer,
        latencyMs,
        error,
      });

      if (!failure) return answer.reply;
      if (failure.kind !== 'transient' || tries >= endpoint.attempts)
        throw new EndpointError(failure.kind, error ?? '');
      const seconds = Math.min(failure.retryAfterSeconds ?? 2 ** (tries - 2), LONGEST_WAIT_SECONDS);
      await sleep(seconds * 1000, undefined, { signal });
    }
  };
}
