/** Changes to a task, its world or its start. Unlike a repair, an aid needs nothing of the agent. */
export const AIDS = [
  'wording',
  'plain_view',
  'one_clause',
  'double_steps',
  'head_start',
  'crucial_fact',
] as const;
export type AidName = (typeof AIDS)[number];

/** `head_start:5` gives the number of steps that the solver plays. */
export type Aid = AidName | `head_start:${number}`;

/** The arm with no aid, which every other is paired with. */
export const PLACEBO = 'placebo';

export function isAid(text: string): text is Aid {
  return AIDS.some((name) => name === text) || /^head_start:[1-9]\d{0,2}$/.test(text);
}

export function partsOfAid(aid: Aid): { name: AidName; steps: number | undefined } {
  const [name, steps] = aid.split(':');
  return { name: name as AidName, steps: steps === undefined ? undefined : Number(steps) };
}
