export interface KeysView {
  /** The endpoints that have a key saved. */
  readonly addresses: readonly string[];
  /** Whether the keys outlast this process, in the system's keychain. */
  readonly isLasting: boolean;
}
