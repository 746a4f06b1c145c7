export type StepRange = [from: number, to: number];

/** Steps in a row become one range. */
export function rangesOf(steps: readonly number[]): StepRange[] {
  const ranges: StepRange[] = [];
  for (const step of steps) {
    const last = ranges.at(-1);
    if (last?.[1] === step - 1) last[1] = step;
    else ranges.push([step, step]);
  }
  return ranges;
}

export function formatStepRange(from: number, to: number): string {
  return from === to ? `${from}` : `${from}–${to}`;
}
