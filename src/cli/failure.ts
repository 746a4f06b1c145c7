import { InputError, messageOf } from '../base/errors';
import { issuesOf } from '../service/api/issues';
import { flagOf } from './setting-flags';

export const EXIT = { done: 0, failed: 1, badInput: 2 } as const;

/** The request's fields that are positional arguments, or whose faults name their own file. */
const NOT_FLAGS = ['run', 'episode', 'mode', 'scene', 'a', 'b', 'tasks', 'runs', 'models'];

function line(field: string | undefined, message: string): string {
  if (field === undefined || NOT_FLAGS.includes(field)) return message;
  return `${flagOf(field)}: ${message}`;
}

export function explainFailure(error: unknown): { message: string; status: number } {
  const issues = error instanceof InputError ? [error] : issuesOf(error);
  if (issues.length === 0) return { message: `prism: ${messageOf(error)}`, status: EXIT.failed };
  return {
    message: issues.map(({ field, message }) => `prism: ${line(field, message)}`).join('\n'),
    status: EXIT.badInput,
  };
}
