/** The selection `failed:RUN`. All that follows the colon is the run's name or id, since a name may hold commas. */

const PREFIX = /^\s*failed:/i;

export function failedSelection(run: string): string {
  return `failed:${run}`;
}

/** Undefined for any other selection. */
export function failedRunIn(selection: string | undefined): string | undefined {
  return selection && PREFIX.test(selection) ? selection.replace(PREFIX, '').trim() : undefined;
}
