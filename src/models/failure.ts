/** Sorts out what went wrong with a request, and whether trying again could help. */
// Not from the package's root, which loads some 250 files into every command.
import { APIError } from 'openai/core/error';
import { z } from 'zod';
import { clipped, codeOf, messageOf } from '../base/errors';
import { formatDuration } from '../base/format';
import { isLargerThan } from '../base/json-size';
import type { EndpointError } from './call';
import { proxyFor } from './proxy';
import { blamesMaxTokens } from './request';
import { statedDelay } from './stated-delay';
import { webPageText } from './web-page';

export interface Failure {
  readonly kind: EndpointError['kind'];
  readonly message: string;
  readonly status?: number | undefined;
  /** All that the endpoint said of the cause. */
  readonly complaint?: string;
  /** The prompt and max tokens together are too long for the context. */
  readonly overflowsWithReply?: boolean;
  readonly retryAfterSeconds?: number;
  /** It may be the model's own doing, so the reply stands if asking again does not help. */
  readonly isUnsure?: boolean;
}

export const NO_CREDIT_LEAD = 'There is no credit left. ';
const NO_SERVER_LEAD = 'Nothing answers at ';
export const BAD_KEY_LEAD = 'The key is missing or was refused. ';

export function isUnreachable({ message }: Pick<Failure, 'message'>): boolean {
  return message.startsWith(NO_SERVER_LEAD);
}

/** The server is away or overloaded, whatever the request. 529 is Anthropic's status for that. */
export function isOutage(failure: Failure): boolean {
  return isUnreachable(failure) || [502, 503, 504, 529].includes(failure.status ?? 0);
}

/** A run pauses rather than wait for longer. */
const LONGEST_DELAY_SECONDS = 3600;

/** Far past any real body, and well short of what could not be written out again. */
export const DEEPEST_BODY = { depth: 100 } as const;

export const UNREADABLE: Failure = {
  kind: 'transient',
  message: "The endpoint's answer is too large or too deeply nested to read.",
};

export function timedOut(seconds: number): Failure {
  return { kind: 'transient', message: `The endpoint gave no answer within ${seconds} s.` };
}

const OVERFLOW = new RegExp(
  [
    'context[_ ](length|size|window|limit)',
    'maximum (context|prompt|model|sequence)',
    '(prompt|input) (is )?too long',
    'input (token count|tokens|length).{0,60}exceed',
    'range of input length',
    'too many input tokens',
    'exceeded model token limit',
    'reduce the length of the (messages|prompt)',
    '`inputs` (tokens|must have less)',
  ].join('|'),
  'i',
);
/** llama.cpp's words when the requests under way have together filled the context that they share. */
const SHARED_CONTEXT = /context size has been exceeded/i;
const NEEDS_MORE = /higher max_(completion_)?tokens|max_tokens_exceeded/;
const NO_MODEL =
  /model_not_found|not a valid model|invalid model|model .{0,80}(not found|does not exist)/i;
const NO_IMAGES = /image input|support(s|ed)? (for )?image|image_url is only|not a multimodal/i;
const NO_TOOLS =
  /(does not|doesn't) support (tools|tool (use|call)|function call)|support tool use|enable-auto-tool-choice|tools param requires/i;
const NO_CREDIT = [
  /insufficient.(account.)?(quota|credit|balance|fund)/i,
  /credit.balance|out of credit|(buy|purchase|add) (more )?credits|arrearage/i,
  /(spend|usage)_limit_exceeded|budget.(has been )?exceeded|exceeded.budget/i,
];
const BAD_KEY = /(invalid|incorrect).api.key|api.key.(is )?(not valid|invalid|expired)/i;
const NO_SERVER = /^(ECONNREFUSED|ENOTFOUND|EHOSTUNREACH|ERR_SSL_|.*CERT)/;

/** `body` is the endpoint's error object. Its type and code say more than its status does. */
function classify(status: number | undefined, message: string, body: unknown): Failure {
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
  if (SHARED_CONTEXT.test(complaint)) return failure('transient');
  if (isAboutRequest && NEEDS_MORE.test(complaint)) return failure('truncated');
  if (isAboutRequest && OVERFLOW.test(complaint)) {
    return blamesMaxTokens(complaint)
      ? { ...failure('rejected'), overflowsWithReply: true }
      : failure('context_overflow');
  }
  // This 402 lasts only until the requests under way have been answered.
  if (complaint.includes('openrouter_in_flight_budget')) return failure('transient');
  // A rate limit may advise buying credit, but it also says when it ends.
  const isRateLimit = status === 429 && statedDelay(complaint) !== undefined;
  if (status === 402 || (NO_CREDIT.some((pattern) => pattern.test(complaint)) && !isRateLimit))
    return failure('fatal', NO_CREDIT_LEAD);
  if (status === 401 || BAD_KEY.test(complaint)) return failure('fatal', BAD_KEY_LEAD);
  if (status === 407) return failure('fatal', 'The proxy wants a login. ');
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

/** A stated delay is obeyed, unless it is so long that the run had better pause. */
export function failureOf(
  status: number | undefined,
  message: string,
  body: unknown,
  headers?: Headers,
): Failure {
  const failure = classify(status, message, body);
  const delay =
    failure.kind === 'transient' ? statedDelay(failure.complaint ?? '', headers) : undefined;
  if (delay === undefined) return failure;
  if (delay <= LONGEST_DELAY_SECONDS) return { ...failure, retryAfterSeconds: delay };
  // The message is stored and read later, when a length of time alone would say little.
  const end = new Date(Date.now() + delay * 1000).toUTCString();
  const lead = `The endpoint asks for a wait of ${formatDuration(delay)}. Resume after ${end}. `;
  return { ...failure, kind: 'fatal', message: lead + message };
}

const someText = z.string().min(1).optional().catch(undefined);

const errorSchema = z
  .object({
    error: z.unknown().optional(),
    code: z.union([z.string(), z.number()]).optional().catch(undefined),
    message: someText,
    detail: someText,
    metadata: z.object({ raw: z.unknown().optional() }).optional().catch(undefined),
  })
  .catch({});

/** The server's own words. OpenRouter's are only "Provider returned error", with the provider's in `metadata.raw`. */
function wordsOf(said: unknown): string {
  if (typeof said === 'string') return said;
  const { error, message, detail, metadata } = errorSchema.parse(
    Array.isArray(said) ? said[0] : said,
  );
  const own = message ?? detail ?? (error ? wordsOf(error) : JSON.stringify(said));
  return metadata?.raw ? `${own}: ${wordsOf(metadata.raw)}` : own;
}

/** For an error that came inside a status of 200. */
export function reportedFailure(error: unknown): Failure {
  const { code } = errorSchema.parse(error);
  const status = /^\d{3}$/.test(String(code)) ? Number(code) : undefined;
  return failureOf(status, `The endpoint reported an error: ${clipped(wordsOf(error))}`, error);
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause !== undefined ? rootCause(error.cause) : error;
}

/** The client library's message is the status and then the body. A page usually repeats the status. */
function withoutMarkup(status: number, message: string): string {
  const text = webPageText(message.replace(`${status} `, ''));
  if (text === null) return message;
  return text.startsWith(String(status)) ? text : `${status} ${text}`.trim();
}

export function failureFrom(error: unknown, baseUrl: string): Failure {
  if (error instanceof APIError && typeof error.status === 'number') {
    const said: unknown = error.error;
    const isReadable = said !== undefined && !isLargerThan(said, DEEPEST_BODY);
    const words = isReadable
      ? `${error.status} ${wordsOf(said)}`
      : withoutMarkup(error.status, error.message);
    const headers = error.headers as Headers | undefined;
    return failureOf(error.status, `The endpoint answered ${clipped(words)}`, said, headers);
  }
  const cause = rootCause(error);
  // The client library writes an error's body out as its message.
  if (cause instanceof RangeError) return UNREADABLE;
  const code = codeOf(cause) ?? messageOf(cause);
  const proxy = proxyFor(baseUrl);
  const route = proxy ? `${baseUrl}, or at the proxy in ${proxy.variable}` : baseUrl;
  return NO_SERVER.test(code) || /Proxy response \(4/.test(messageOf(cause))
    ? {
        kind: 'fatal',
        message: `${NO_SERVER_LEAD}${route} (${proxy ? messageOf(cause) || code : code}). Is the server running?`,
      }
    : { kind: 'transient', message: `The request to ${baseUrl} failed: ${messageOf(cause)}` };
}
