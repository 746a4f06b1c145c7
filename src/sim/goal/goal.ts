/** A task's goal with every name resolved against its scene. */
import type { Flag, SceneObject } from '../scene/scene';
import type { Clause } from '../task/task';

export type Predicate =
  | { readonly kind: Flag | 'holding'; readonly value: boolean }
  | { readonly kind: 'visited' }
  | { readonly kind: 'on_top_of' | 'inside'; readonly surfaces: readonly string[] };

export interface GoalClause {
  readonly id: string;
  readonly predicate: Predicate;
  readonly candidates: readonly SceneObject[];
  readonly count: number;
  /** The ids that must be met first, including those required by an enclosing `anyOf`. */
  readonly after: readonly string[];
  /** Once achieved, it counts for good. */
  readonly lasting: boolean;
  /** The clause whose objects it must share. */
  readonly same: GoalClause | null;
  readonly source: Clause;
}

export interface Choice {
  readonly id: string;
  readonly after: readonly string[];
  readonly alternatives: readonly (readonly GoalClause[])[];
}

export type Element = GoalClause | Choice;

export interface Goal {
  readonly elements: readonly Element[];
  /** Every clause, those within choices too. */
  readonly clauses: readonly GoalClause[];
  readonly byId: ReadonlyMap<string, Element>;
}

export function isChoice(element: Element): element is Choice {
  return 'alternatives' in element;
}
