import { userInfo } from 'node:os';

export function defaultAuthor(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry in the password file.
    return 'unknown';
  }
}
