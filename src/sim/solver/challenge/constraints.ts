/** A backtracking search for one value of each variable, such that no forbidden combination holds. */

/** A variable with the values that it would have in a forbidden combination. */
export type Literal = readonly [variable: string, values: readonly string[]];

export interface Problem {
  /** The values of each variable, in the order in which they are tried. */
  readonly domains: ReadonlyMap<string, readonly string[]>;
  readonly forbidden: readonly (readonly Literal[])[];
}

export type Assignment = ReadonlyMap<string, string>;

type Domains = Map<string, readonly string[]>;

/** Past this many choices the search gives up. */
const MOST_CHOICES = 20_000;

/** Removes each value that would complete a forbidden combination. Gives the combinations that are still open, or null if one holds. */
function propagate(domains: Domains, forbidden: Problem['forbidden']): Problem['forbidden'] | null {
  for (let open = forbidden; ;) {
    const rest: (readonly Literal[])[] = [];
    let hasNarrowed = false;
    for (const literals of open) {
      const shares = literals.map(([variable, values]) => {
        const domain = domains.get(variable) ?? [];
        return domain.filter((value) => values.includes(value)).length / domain.length;
      });
      if (shares.includes(0)) continue;
      const undecided = literals.filter((_, index) => shares[index] !== 1);
      const [only] = undecided;
      if (!only) return null;
      if (undecided.length > 1) rest.push(undecided);
      else {
        domains.set(
          only[0],
          domains.get(only[0])?.filter((value) => !only[1].includes(value)) ?? [],
        );
        hasNarrowed = true;
      }
    }
    if (!hasNarrowed) return rest;
    open = rest;
  }
}

/** The variable that stands in most combinations, those of two counting most. */
function busiest(open: Problem['forbidden']): string | undefined {
  const weights = new Map<string, number>();
  for (const literals of open)
    for (const [variable] of literals)
      weights.set(variable, (weights.get(variable) ?? 0) + (literals.length === 2 ? 5 : 1));
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** `none` is a proof that there is no such assignment, and `gave_up` is not. */
export function satisfy(problem: Problem): Assignment | 'none' | 'gave_up' {
  let choices = 0;
  const search = (domains: Domains, forbidden: Problem['forbidden']): Domains | undefined => {
    const open = ++choices > MOST_CHOICES ? null : propagate(domains, forbidden);
    if (!open) return undefined;
    const variable = busiest(open);
    if (variable === undefined) return domains;
    for (const value of domains.get(variable) ?? []) {
      const found = search(new Map(domains).set(variable, [value]), open);
      if (found) return found;
    }
    return undefined;
  };
  const found = search(new Map(problem.domains), problem.forbidden);
  if (!found) return choices > MOST_CHOICES ? 'gave_up' : 'none';
  return new Map([...found].map(([variable, [value = '']]) => [variable, value]));
}
