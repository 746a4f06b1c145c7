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
    super(
      faults.map((fault) => `${fault.path.map(String).join('.')}: ${fault.message}`).join('\n'),
    );
    this.faults = faults;
  }
}
