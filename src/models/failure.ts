/** Sorts out what went wrong with a request, and whether trying again could help. */
import { APIError } from 'openai';
import { codeOf, messageOf } from '../base/errors';
import { isLargerThan } from '../base/json-size';
import type { EndpointError } from './call';
import { blamesMaxTokens } from './request';

export interface Failure {
  readonly kind: EndpointError['kind'];
  readonly message: string;
  readonly status?: number | undefined;
  /** All that the endpoint said of the cause. */
  readonly complaint?: string;
  /** The prompt and max tokens together are too long for the context. */
  readonly overflowsWithReply?: boolean;
  readonly retryAfterSeconds?: number;
}

export const NO_CREDIT_LEAD = 'There is no credit left. ';

/** Far past any real body, and well short of what could not be written out again. */
export const DEEPEST_BODY = { depth: 100 } as const;

export const UNREADABLE: Failure = {
  kind: 'transient',
  message: "The endpoint's answer is too large or too deeply nested to read.",
};

const OVERFLOW = /context[_ ](length|size|window)|maximum context|prompt is too long/i;
const NEEDS_MORE = /higher max_(completion_)?tokens/;
const NO_MODEL =
  /model_not_found|not a valid model|invalid model|model .{0,80}(not found|does not exist)/i;
const NO_IMAGES = /image input|support(s|ed)? (for )?image|image_url is only|not a multimodal/i;
const NO_TOOLS =
  /(does not|doesn't) support (tools|tool (use|call)|function call)|support tool use|enable-auto-tool-choice|tools param requires/i;
const NO_CREDIT = /insufficient_quota|credit_balance|(spend|usage)_limit_exceeded/;
const NO_SERVER = /^(ECONNREFUSED|ENOTFOUND|ERR_SSL_|.*CERT)/;

/** `Retry-After` is a number of seconds or a date. */
function secondsUntil(header: string | null): number {
  if (!header) return NaN;
  return /^[\d.]+$/.test(header)
    ? Number(header)
    : Math.max(0, (Date.parse(header) - Date.now()) / 1000);
}

/** `body` is the endpoint's error object. Its type and code say more than its status does. */
export function failureOf(status: number | undefined, message: string, body: unknown): Failure {
  const said = isLargerThan(body, DEEPEST_BODY) ? null : body;
  const complaint = `${message} ${JSON.stringify(said ?? null)}`;
  const failure = (kind: Failure['kind'], lead = ''): Failure => ({
    kind,
    status,
    complaint,
    message: lead + message,
  });

  // An overflow is scored against the agent, so it must be its own prompt that is too long: not a
  // server whose shared cache is full, nor the room that we ask for the reply.
  const isAboutRequest = status === undefined || [400, 413, 422].includes(status);
  if (complaint.includes('exceed_context_size_error')) return failure('context_overflow');
  if (isAboutRequest && NEEDS_MORE.test(complaint)) return failure('truncated');
  if (isAboutRequest && OVERFLOW.test(complaint)) {
    return blamesMaxTokens(complaint)
      ? { ...failure('rejected'), overflowsWithReply: true }
      : failure('context_overflow');
  }
  // This 402 lasts only until the requests under way have been answered.
  if (complaint.includes('openrouter_in_flight_budget')) return failure('transient');
  if (status === 402 || NO_CREDIT.test(complaint)) return failure('fatal', NO_CREDIT_LEAD);
  if (status === 401 || complaint.includes('invalid_api_key'))
    return failure('fatal', 'The key is missing or was refused. ');
  if (status === 403 && /flagged|moderation/i.test(complaint)) return failure('rejected');
  if (NO_IMAGES.test(complaint)) return failure('fatal', 'The model takes no pictures. ');
  if (NO_TOOLS.test(complaint)) return failure('fatal', 'The model or its server takes no tools. ');
  if (status !== undefined && status >= 300 && status < 400)
    return failure('fatal', 'Redirects are not followed, so give the final address. ');
  if (
    [403, 404, 405].includes(status ?? 0) ||
    (isAboutRequest && (NO_MODEL.test(complaint) || /reasoning.effort/i.test(complaint)))
  )
    return failure('fatal');

  const isPassing =
    status === undefined
      ? !complaint.includes('invalid_request_error')
      : status >= 500 || [408, 409, 429].includes(status);
  return failure(isPassing && !complaint.includes('"retryable":false') ? 'transient' : 'rejected');
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause !== undefined ? rootCause(error.cause) : error;
}

export function failureFrom(error: unknown, baseUrl: string): Failure {
  if (error instanceof APIError && typeof error.status === 'number') {
    const failure = failureOf(
      error.status,
      `The endpoint answered ${error.message.slice(0, 1000)}`,
      error.error,
    );
    const wait =
      error.headers instanceof Object
        ? secondsUntil((error.headers as Headers).get('retry-after'))
        : NaN;
    return wait >= 0 ? { ...failure, retryAfterSeconds: wait } : failure;
  }
  const cause = rootCause(error);
  // The client library writes an error's body out as its message.
  if (cause instanceof RangeError) return UNREADABLE;
  const code = codeOf(cause) ?? messageOf(cause);
  return NO_SERVER.test(code)
    ? { kind: 'fatal', message: `Nothing answers at ${baseUrl} (${code}). Is the server running?` }
    : { kind: 'transient', message: `The request to ${baseUrl} failed: ${messageOf(cause)}` };
}
