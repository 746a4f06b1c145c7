/** What an agent asks for, unchecked. A null `action` is a reply that could not be read. */
export interface Command {
  readonly action: string | null;
  /** An object's id, a room's id, metres or degrees. */
  readonly target: string | number | null;
}

/** Reads any two JSON values as a command. What has the wrong type is kept as text, for the record. */
export function readCommand(action: unknown, target: unknown): Command {
  const readable = target == null || typeof target === 'string' || typeof target === 'number';
  return {
    action: typeof action === 'string' && readable ? action : null,
    target: readable ? (target ?? null) : JSON.stringify(target),
  };
}

export function formatCommand({ action, target }: Command): string {
  if (action === null) return '(unreadable reply)';
  return target === null || target === '' ? action : `${action} ${target}`;
}
