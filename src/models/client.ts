import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDeadline } from '../base/deadline';
import { without } from '../base/objects';
import type { Wait } from '../base/wait';
import { EndpointError, type Answer, type CallLog, type ModelCall } from './call';
import { costAt, type Endpoint } from './endpoint';
import { failureFrom, isOutage, isUnreachable, timedOut } from './failure';
import { noticesOf } from './notices';
import { NO_ANSWER, readResponse, type Completion } from './reply/response';
import {
  dialectOf,
  fallbackFor,
  maxTokensIn,
  messagesOf,
  parametersOf,
  type Question,
} from './request';
import { connect } from './transport';

/** Gives the model's answer, or throws an `EndpointError`. Every attempt is logged. */
export type Ask = (
  question: Question,
  turn: { readonly calls: CallLog; readonly signal: AbortSignal },
) => Promise<Answer>;

/** An answer that takes longer is shown as a wait. */
const SLOW_ANSWER_MS = 5000;

/** How often max tokens is doubled for a model that spends them all on reasoning. */
const MOST_DOUBLINGS = 2;

/** After this many, a reply that may be the server's fault stands as the model's. */
const MOST_UNSURE_ATTEMPTS = 3;

/** Half a second, doubling up to half a minute. The spread keeps episodes from retrying in step. */
export function backOffSeconds(failures: number, retryAfterSeconds: number | undefined): number {
  return retryAfterSeconds ?? Math.min(30, 2 ** (failures - 2)) * (1 - Math.random() / 4);
}

/**
 * A server that is down needs longer, so five waits outlast a minute. The first two delays that it states are
 * obeyed as they are, and after that they have proved too short.
 */
export function outageSeconds(failures: number, retryAfterSeconds: number | undefined): number {
  if (retryAfterSeconds === undefined)
    return Math.min(60, 4 ** (failures - 1) / 2) * (1 - Math.random() / 4);
  return Math.max(retryAfterSeconds, Math.min(60, retryAfterSeconds * 4 ** (failures - 2)));
}

async function backOff(seconds: number, calls: CallLog, signal: AbortSignal): Promise<void> {
  for (let left = seconds; left > 0; left--) {
    calls.permit();
    await sleep(Math.min(1, left) * 1000, undefined, { signal });
  }
}

function priced(completion: Completion, { price }: Endpoint): Completion {
  const { prompt, reply, cachedPrompt } = completion.tokens;
  if (!price || prompt === null || reply === null) return completion;
  // Where the endpoint reports the cost, the price of its cached tokens cannot be assumed.
  const cachedPrice = price.cached ?? (completion.cost === null ? price.prompt : undefined);
  return {
    ...completion,
    cost: completion.cost ?? costAt(price, { prompt, reply, cachedPrompt }),
    ...(cachedPrompt &&
      cachedPrice !== undefined && { cachedPromptCost: (cachedPrompt * cachedPrice) / 1e6 }),
  };
}

export function modelClient(endpoint: Endpoint, apiKey: string | null): Ask {
  const client = connect(endpoint, apiKey);
  /** As the endpoint last accepted it. */
  let accepted = dialectOf(endpoint);
  /** A server that was there before may only be restarting, so it is waited for. */
  let wasReached = false;
  let givesFinishReason = false;

  async function send(
    body: Record<string, unknown>,
    question: Question,
    stop: AbortSignal,
  ): Promise<Completion> {
    stop.throwIfAborted();
    const deadline = startDeadline(endpoint.timeoutSeconds, stop);
    try {
      const response: unknown = await client.post('/chat/completions', {
        body,
        signal: deadline.signal,
      });
      const maxTokens = maxTokensIn(body);
      const completion = readResponse(response, { ...question, maxTokens, givesFinishReason });
      givesFinishReason ||= completion.finishReason !== null;
      return priced(completion, endpoint);
    } catch (error) {
      stop.throwIfAborted();
      return {
        ...NO_ANSWER,
        failure: deadline.signal.aborted
          ? timedOut(endpoint.timeoutSeconds)
          : failureFrom(error, endpoint.baseUrl),
      };
    } finally {
      deadline.clear();
    }
  }

  const ask: Ask = async (question, { calls, signal }) => {
    const { role: probe, messages, image = null } = question;
    const stored = calls.stored(probe);
    const answered = stored.findLast((call) => call.error === null);
    if (answered) return answered;

    const withNotices = (call: ModelCall): Answer => {
      for (const { text, example } of noticesOf(endpoint, question, call))
        calls.notice(text, example);
      return call;
    };
    let attempt = stored.length;
    const asked = [
      endpoint.baseUrl,
      parametersOf(endpoint, dialectOf(endpoint), question),
      messages,
      image,
    ];
    const cacheKey =
      calls.cache && hash('sha256', JSON.stringify([calls.cache.scope(), asked]), 'base64url');
    const hit = cacheKey && calls.cache.find(cacheKey);
    if (hit) {
      await calls.record({
        ...without(hit, ['cachedPromptCost']),
        attempt: attempt + 1,
        cached: true,
        cost: 0,
        latencyMs: null,
      });
      return withNotices(hit);
    }

    let [failures, doublings] = [0, 0];
    let dialect = accepted;
    let hasOverflowed = false;
    let error: string | null = null;
    const waitFor = (cause: Wait['cause'], seconds: number): Wait => ({
      model: endpoint.model,
      cause,
      since: Date.now(),
      until: Date.now() + seconds * 1000,
      attempt: failures + 1,
      attempts: endpoint.attempts,
      error,
    });
    for (;;) {
      calls.permit();
      const sent = { ...dialect, maxTokens: dialect.maxTokens * 2 ** doublings };
      const parameters = parametersOf(endpoint, sent, question);
      const began = performance.now();
      const wait = waitFor('answer', endpoint.timeoutSeconds);
      const showing = setTimeout(() => calls.wait(wait), error === null ? SLOW_ANSWER_MS : 0);
      const body = { ...parameters, messages: messagesOf(question) };
      const { failure: fault, ...answer } = await send(body, question, signal).finally(() =>
        clearTimeout(showing),
      );
      const isLastTry =
        fault?.kind === 'truncated'
          ? doublings === MOST_DOUBLINGS
          : failures + 1 >= Math.min(endpoint.attempts, MOST_UNSURE_ATTEMPTS);
      const failure = fault?.isUnsure && isLastTry ? null : fault;
      error = failure?.message.slice(0, 2000) ?? null;
      const call: ModelCall = {
        probe,
        attempt: ++attempt,
        messages,
        image,
        parameters,
        ...answer,
        cached: false,
        latencyMs: Math.round(performance.now() - began),
        error,
      };
      wasReached ||= !failure || !isUnreachable(failure);
      await calls.record(call, failure ? undefined : cacheKey);

      if (!failure) {
        // Max tokens that were lowered for one long prompt are not kept for the others.
        accepted = hasOverflowed ? { ...dialect, maxTokens: accepted.maxTokens } : dialect;
        return withNotices(call);
      }
      const mayPass = failure.kind === 'transient' || (wasReached && isUnreachable(failure));
      const fallback =
        failure.kind === 'rejected' &&
        doublings === 0 &&
        fallbackFor(
          endpoint,
          question.schema ? sent : { ...sent, replyFormat: 'text' },
          failure.complaint ?? '',
        );
      if (fallback) {
        dialect = { ...dialect, ...fallback };
        hasOverflowed ||= failure.overflowsWithReply === true;
      } else if (failure.kind === 'truncated' && doublings < MOST_DOUBLINGS) {
        doublings++;
      } else if (mayPass && ++failures < endpoint.attempts) {
        const secondsAfter = isOutage(failure) ? outageSeconds : backOffSeconds;
        const seconds = secondsAfter(failures, failure.retryAfterSeconds);
        calls.wait(waitFor('retry', seconds));
        await backOff(seconds, calls, signal);
      } else {
        const isOverflow =
          failure.kind === 'rejected' && failure.overflowsWithReply && doublings === 0;
        // Only now, since the attempts' own errors are shown while the next is under way.
        const advice = failure.kind === 'truncated' ? ' Resume with more (--max-tokens).' : '';
        throw new EndpointError(
          isOverflow ? 'context_overflow' : failure.kind,
          `${error ?? ''}${advice}`,
        );
      }
    }
  };
  return (question, turn) => ask(question, turn).finally(() => turn.calls.wait(null));
}
