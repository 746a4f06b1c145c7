/** Sorts out what went wrong with a request, and whether trying again could help. */
import { APIError } from 'openai';
import { messageOf } from '../../sim/faults';
import type { EndpointError } from './call';

export interface Failure {
  readonly kind: EndpointError['kind'];
  readonly message: string;
  readonly retryAfterSeconds?: number;
}

const OVERFLOW = /context[_ ](length|size|window)|maximum context|prompt is too long/i;
const REPLY_ALLOWANCE = /max_(completion_)?tokens|in the (completion|output)/;
const NO_CREDIT = /insufficient_quota|credit_balance|(spend|usage)_limit_exceeded/;
const NO_SERVER = /^(ECONNREFUSED|ENOTFOUND|ERR_SSL_|.*CERT|bad port)/;

/**
 * This is scored against the agent, so it must be its own prompt that is too long: not a server whose
 * shared cache is full, nor the room that we ask for the reply.
 */
function isOverflow(status: number | undefined, evidence: string): boolean {
  if (evidence.includes('exceed_context_size_error')) return true;
  const isAboutRequest = status === undefined || [400, 413, 422].includes(status);
  return isAboutRequest && OVERFLOW.test(evidence) && !REPLY_ALLOWANCE.test(evidence);
}

/** `Retry-After` is a number of seconds or a date. */
function secondsUntil(header: string | null): number {
  if (!header) return NaN;
  return /^[\d.]+$/.test(header)
    ? Number(header)
    : Math.max(0, (Date.parse(header) - Date.now()) / 1000);
}

/** `body` is the endpoint's error object. Its type and code say more than its status does. */
export function failureOf(status: number | undefined, message: string, body: unknown): Failure {
  const evidence = `${message} ${JSON.stringify(body ?? null)}`;
  if (isOverflow(status, evidence)) return { kind: 'context_overflow', message };
  if (NO_CREDIT.test(evidence) || [401, 402, 403, 404, 405].includes(status ?? 0))
    return { kind: 'fatal', message };
  const isPassing = status === undefined || status >= 500 || [408, 409, 429].includes(status);
  return { kind: isPassing ? 'transient' : 'rejected', message };
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause !== undefined ? rootCause(error.cause) : error;
}

export function failureFrom(error: unknown, baseUrl: string): Failure {
  if (error instanceof APIError && typeof error.status === 'number') {
    const failure = failureOf(error.status, `The endpoint answered ${error.message}`, error.error);
    const wait =
      error.headers instanceof Object
        ? secondsUntil((error.headers as Headers).get('retry-after'))
        : NaN;
    return wait >= 0 ? { ...failure, retryAfterSeconds: wait } : failure;
  }
  const cause = rootCause(error);
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : messageOf(cause);
  return NO_SERVER.test(code)
    ? { kind: 'fatal', message: `Nothing answers at ${baseUrl} (${code}). Is the server running?` }
    : { kind: 'transient', message: `The request to ${baseUrl} failed: ${messageOf(cause)}` };
}
