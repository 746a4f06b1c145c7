/** Reads the lines of the agent protocol. */
import { z } from 'zod';
import { clipped, formatPath, InputError, messageOf } from '../../base/errors';
import { explainStorage } from '../../store/faults';

export type ErrorCode =
  | 'invalid_json'
  | 'unknown_op'
  | 'invalid_request'
  | 'unknown_task'
  | 'invalid_task'
  | 'unknown_episode'
  | 'episode_done'
  | 'wrong_index'
  | 'no_camera'
  | 'storage';

/** A message that uses no step. */
export class ProtocolError extends Error {
  override readonly name = 'ProtocolError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

const OPS = [
  'reset',
  'step',
  'observe',
  'close',
  'pause',
  'resume',
  'discard',
  'tasks',
  'actions',
  'results',
  'diagnose',
  'findings',
  'steps',
  'aids',
] as const;

export type Request = Readonly<Record<string, unknown>> & { readonly op: (typeof OPS)[number] };

export type Reply = Readonly<Record<string, unknown>> & {
  readonly error?: { readonly code: ErrorCode; readonly message: string };
};

export function readRequest(line: string): Request {
  let value: unknown;
  try {
    value = JSON.parse(line.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new ProtocolError('invalid_json', `This is not valid JSON: ${messageOf(error)}`);
  }
  const request = z.looseObject({ op: z.enum(OPS) }).safeParse(value).data;
  if (!request)
    throw new ProtocolError(
      'unknown_op',
      `Expected a JSON object whose "op" is one of ${OPS.join(', ')}.`,
    );
  return request;
}

/** A field that is null counts as absent. */
export function readField<Value>(
  request: Request,
  field: string,
  schema: z.ZodType<Value>,
): Value | undefined {
  const result = schema.nullish().safeParse(request[field]);
  const [issue] = result.error?.issues ?? [];
  if (issue)
    throw new ProtocolError(
      'invalid_request',
      `${formatPath([field, ...issue.path])}: ${issue.message}`,
    );
  return result.data ?? undefined;
}

/** In characters. An error quotes its request, and has room for a task's hundred faults. */
const LONGEST_ERROR = 20_000;

/** Throws again what is no fault of the request or the storage. */
export function errorReply(database: string, error: unknown): Reply {
  if (error instanceof ProtocolError || error instanceof InputError) {
    const code = error instanceof ProtocolError ? error.code : 'invalid_request';
    return { error: { code, message: clipped(error.message, LONGEST_ERROR) } };
  }
  const fault = explainStorage(database, error);
  if (fault instanceof InputError) return { error: { code: 'storage', message: fault.message } };
  throw error;
}
