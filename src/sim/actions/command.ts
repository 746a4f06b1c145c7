/** What an agent asks for, unchecked. A null `action` is a reply that could not be read. */
export interface Command {
  readonly action: string | null;
  /** An object's id, a room's id, metres or degrees. */
  readonly target: string | number | null;
}

function asText(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // Nested too deeply to write out.
    return '[…]';
  }
}

/** Reads any two JSON values as a command. A target of the wrong type is kept as JSON, for the record. */
export function readCommand(action: unknown, target: unknown): Command {
  // JSON reads 1e999 as Infinity, and would write that as null.
  if (target === Infinity || target === -Infinity) return readCommand(action, String(target));
  const isReadable = target == null || typeof target === 'string' || typeof target === 'number';
  return {
    action: typeof action === 'string' ? action : null,
    target: isReadable ? (target ?? null) : asText(target),
  };
}

export function formatCommand({ action, target }: Command): string {
  if (action === null) return '(unreadable reply)';
  return target === null || target === '' ? action : `${action} ${target}`;
}

/** For quoting it, since a model's command may be of any length. */
export function briefCommand(command: Command): string {
  return formatCommand(command).slice(0, 80).toWellFormed();
}
