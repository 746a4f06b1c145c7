import { InputError } from '../sim/faults';

/** The key in an environment variable, or null if no variable is named. */
export function readKey(variable: string | null): string | null {
  if (variable === null) return null;
  const key = process.env[variable]?.trim() ?? '';
  // The name is not repeated, in case a key was given in its place.
  if (key === '') throw new InputError('No environment variable of that name is set.', 'apiKeyEnv');
  if (!/^[!-~]+$/.test(key))
    throw new InputError(
      'That variable holds spaces or other characters that no key has.',
      'apiKeyEnv',
    );
  return key;
}
