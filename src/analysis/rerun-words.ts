/** What a run of another's failures must say of itself, in the terminal, the window and Python. */

export interface NamedRun {
  readonly id: string;
  readonly name: string;
}

/** A run whose tasks are another's failures. */
export interface Rerun {
  /** The run that failed them. */
  readonly of: NamedRun;
  /** It is itself the unchanged agent. */
  readonly isPlacebo: boolean;
  /** The latest run of the unchanged agent on the same selection. */
  readonly placebo: NamedRun | null;
  /** Whether the workbench can play the placebo by itself. */
  readonly canPlayPlacebo: boolean;
  /** What plays the placebo or, once there is one, compares with it. */
  readonly command: string | null;
  /** The next step, in words that lead up to `command`. */
  readonly advice: string | null;
}

export function flatteryWarning(source: string, isPlacebo = false): string {
  return isPlacebo
    ? `This is a placebo: the unchanged agent on the tasks that "${source}" failed. Whatever it solves, a changed agent might have solved by chance.`
    : `Only tasks that "${source}" failed are played, which flatters any change: some pass by chance on a second try, and harm to the others goes unseen.`;
}

export function rerunWarnings(rerun: Rerun | null): string[] {
  return rerun ? [flatteryWarning(rerun.of.name, rerun.isPlacebo)] : [];
}

/** The advice with its command, for a reader who has a terminal. */
export function placeboLines(rerun: Rerun | null): string[] {
  if (!rerun?.advice) return [];
  return [rerun.command ? `${rerun.advice}\n  ${rerun.command}` : rerun.advice];
}

interface Compared extends NamedRun {
  readonly rerun: Rerun | null;
  readonly warnings: readonly string[];
  readonly manifest: { readonly look?: string | number | boolean | null };
}

/** Why comparing these two proves no gain, if one played only the other's failures. */
export function selectionBias(a: Compared, b: Compared): string | null {
  const favoured = [a, b].find(({ rerun }) => rerun?.of.id === a.id || rerun?.of.id === b.id);
  if (!favoured?.rerun) return null;
  return (
    `Every paired task was chosen because "${favoured.rerun.of.name}" failed it, ` +
    `so the gap and its p-value favour "${favoured.name}", whatever was changed.`
  );
}

/** One of the two is a placebo for the other's failures, so neither needs the offer of one. */
export function isAgainstPlacebo({ rerun: a }: Compared, { rerun: b }: Compared): boolean {
  return !!a && !!b && a.of.id === b.of.id && a.isPlacebo !== b.isPlacebo;
}

function lookWarnings(a: Compared, b: Compared): string[] {
  const [ours, theirs] = [a.manifest.look, b.manifest.look];
  if (ours == null || theirs == null || ours === theirs) return [];
  return [
    `"${a.name}" saw pictures of look ${String(ours)}, and "${b.name}" of look ${String(theirs)}. Part of the gap may come from how the rooms were drawn.`,
  ];
}

/** Each run's own, under its name. A placebo answers the warning of flattery, all but the tasks that were not played. */
export function comparisonWarnings(a: Compared, b: Compared): string[] {
  const source = isAgainstPlacebo(a, b) ? a.rerun?.of.name : undefined;
  const own = [a, b].flatMap(({ name, rerun, warnings }) =>
    warnings
      .filter((text) => source === undefined || !rerunWarnings(rerun).includes(text))
      .map((text) => `${name}: ${text}`),
  );
  if (source === undefined) return [...lookWarnings(a, b), ...own];
  return [
    `Against the placebo, a second try favours neither run. Both played only tasks that "${source}" failed, so confirm a gain on tasks chosen beforehand.`,
    ...lookWarnings(a, b),
    ...own,
  ];
}
