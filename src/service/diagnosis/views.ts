import type { Belief } from '../../analysis/diagnosis/beliefs';
import type { Remark } from '../../analysis/diagnosis/remark';
import type { UnmetClause } from '../../analysis/diagnosis/shortfall';
import type { Suggestion } from '../../analysis/diagnosis/suggest';
import type { Loss, Slip } from '../../analysis/stages/stages';
import type { Opinion } from '../../records/opinion';
import type { Attribution } from '../attribution/views';

export interface Diagnosis {
  readonly episode: string;
  readonly task: string;
  /** For a failure: the slip that best explains it. */
  readonly blocker: (Slip & { readonly text: string }) | null;
  /** For a failure, likeliest first. */
  readonly suggestions: readonly Suggestion[];
  /** A blind review is not told their stages. */
  readonly unmet: readonly (Pick<UnmetClause, 'clause' | 'text' | 'steps'> & Partial<Loss>)[];
  readonly unasked: readonly Remark[];
  /** One for each step. */
  readonly beliefs: readonly Belief[];
  /** Where a context saturation is suggested or tagged, or the context overflowed: how full the context was, and what became of the sub-goal. */
  readonly saturation: readonly Remark[];
  readonly opinions: readonly Opinion[];
  readonly attribution: Attribution | null;
}

/** An answer that cites no step, or one that never was, is no opinion. It is not stored, and `refusal` says why. */
export type OpinionAnswer =
  | { readonly opinion: Opinion; readonly refusal: null }
  | { readonly opinion: null; readonly refusal: string };
