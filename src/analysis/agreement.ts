/** How far two people agree on the modes of the same episodes. */

/** One person's modes for each episode that they labelled. */
export interface Rater {
  readonly name: string;
  readonly answers: ReadonlyMap<string, readonly string[]>;
}

export interface ModeAgreement {
  readonly mode: string;
  readonly both: number;
  readonly onlyFirst: number;
  readonly onlySecond: number;
  /** Cohen's kappa. Null where chance alone would give full agreement. */
  readonly kappa: number | null;
}

export interface Agreement {
  readonly raters: readonly [string, string];
  /** The number of episodes that both labelled. */
  readonly episodes: number;
  /** The number of those to which they gave exactly the same modes. */
  readonly alike: number;
  /** Each mode that either used. */
  readonly modes: readonly ModeAgreement[];
}

export function cohenKappa(
  both: number,
  onlyFirst: number,
  onlySecond: number,
  neither: number,
): number | null {
  const chance =
    (both + onlyFirst) * (onlyFirst + neither) + (both + onlySecond) * (onlySecond + neither);
  return chance === 0 ? null : (2 * (both * neither - onlyFirst * onlySecond)) / chance;
}

export function isAlike(first: readonly string[], second: readonly string[]): boolean {
  return (
    first.every((mode) => second.includes(mode)) && second.every((mode) => first.includes(mode))
  );
}

export function agreement(first: Rater, second: Rater): Agreement {
  const pairs = [...first.answers].flatMap(([episode, own]) => {
    const other = second.answers.get(episode);
    return other ? [[own, other] as const] : [];
  });
  const modes = [...new Set(pairs.flat(2))].map((mode) => {
    const count = (a: boolean, b: boolean): number =>
      pairs.filter(([own, other]) => own.includes(mode) === a && other.includes(mode) === b).length;
    const [both, onlyFirst, onlySecond] = [
      count(true, true),
      count(true, false),
      count(false, true),
    ];
    return {
      mode,
      both,
      onlyFirst,
      onlySecond,
      kappa: cohenKappa(both, onlyFirst, onlySecond, count(false, false)),
    };
  });
  return {
    raters: [first.name, second.name],
    episodes: pairs.length,
    alike: pairs.filter((pair) => isAlike(...pair)).length,
    modes,
  };
}
