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
const NO_CREDIT = /insufficient_quota|credit_balance|(spend|usage)_limit_exceeded/;
const NO_SERVER = /^(ECONNREFUSED|ENOTFOUND|ERR_SSL_|.*CERT|bad port)/;

/** `body` is the endpoint's error object. Its type and code say more than its status does. */
export function failureOf(status: number | undefined, message: string, body: unknown): Failure {
  const evidence = `${message} ${JSON.stringify(body ?? null)}`;
  if (OVERFLOW.test(evidence)) return { kind: 'context_overflow', message };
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
        ? Number((error.headers as Headers).get('retry-after') ?? NaN)
        : NaN;
    return wait >= 0 ? { ...failure, retryAfterSeconds: wait } : failure;
  }
  const cause = rootCause(error);
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : messageOf(cause);
  return NO_SERVER.test(code)
    ? { kind: 'fatal', message: `Nothing answers at ${baseUrl} (${code}). Is the server running?` }
    : { kind: 'transient', message: `The request to ${baseUrl} failed: ${messageOf(cause)}` };
}
