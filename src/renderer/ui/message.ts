import { explainError } from '../../service/api/issues';

/** The service's advice names its flag in brackets, for the terminal. The window has a field for it. */
export function withoutFlags(text: string): string {
  return text.replace(/ \(--[a-z][\w -]*\)/g, '');
}

export function errorText(error: unknown): string {
  return withoutFlags(explainError(error));
}
