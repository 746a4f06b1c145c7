import type { ModelCall } from '../../models/call';

export interface PromptTest {
  /** The answer that the episode got, if it is stored. */
  readonly stored: ModelCall | null;
  readonly tried: ModelCall;
}
