/** A goal element in words, for people. `alternatives` is present for an `anyOf`. */
export interface ClauseOutline {
  readonly id: string;
  readonly text: string;
  readonly after: readonly string[];
  /** True from the start: it is needed at the end, and is no progress. */
  readonly preserve: boolean;
  /** The objects that could meet it. */
  readonly objects: readonly string[];
  /** For `on_top_of` and `inside`: the surfaces that would do. */
  readonly places: readonly string[];
  readonly alternatives?: readonly (readonly ClauseOutline[])[];
}
