/** Something wrong in a task or scene, at a path into its JSON. */
export interface Fault {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** A task or scene that is well formed but makes no sense. The caller knows its file, and names it. */
export class ContentError extends Error {
  override readonly name = 'ContentError';
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(faults.map((fault) => `${formatPath(fault.path)}: ${fault.message}`).join('\n'));
    this.faults = faults;
  }
}

/** Bad input from outside. Its message is complete: a host shows it as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** The field of the request that is at fault, if one is. */
  readonly field: string | undefined;

  constructor(message: string, field?: string) {
    super(message);
    this.field = field;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code that the platform gave an error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Shortens input for quoting in a message, since a key or a name may be of any length. */
export function clipped(text: string, longest = 1000): string {
  if (text.length <= longest) return text;
  return `${text.slice(0, longest / 2)}…${text.slice(-longest / 2)}`.toWellFormed();
}

/** A path as it would be written in code: `[2].goal[0].object`. */
export function formatPath(path: readonly PropertyKey[]): string {
  const written = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return written.join('').replace(/^\./, '');
}
