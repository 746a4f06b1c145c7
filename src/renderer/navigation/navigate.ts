import { navigate } from 'wouter/use-browser-location';
import { create } from 'zustand';
import { paramsOf, stepIn, withParams, type Params } from './href';

/** One arrival at a link. Changing its parameters afterwards does not make a new one. */
export interface Visit {
  /** The step that the link named on arrival. */
  readonly step: number | undefined;
}

function readVisit(): Visit {
  return { step: stepIn(paramsOf(location.hash)) };
}

/** A new object for each visit, so that following the same link again can be noticed. */
export const useVisit = create<Visit>(readVisit);

// Fired by a clicked link as well as by Back and Forward, and before the router hears of either.
addEventListener('popstate', () => useVisit.setState(readVisit(), true));

export function go(href: string, { replace = false } = {}): void {
  navigate(href, { replace });
  useVisit.setState(readVisit(), true);
}

/** Changes some of the current link's parameters, without a new history entry. */
export function setParams(changes: Params): void {
  navigate(withParams(location.hash, changes), { replace: true });
}
