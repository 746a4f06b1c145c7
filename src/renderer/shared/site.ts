import type { Slip } from '../../analysis/stages/stages';
import type { Params } from '../navigation/href';

/** The part of a replay's link that opens it at a slip, with the object marked. */
export function siteOf({ step, object }: Pick<Slip, 'step' | 'object'>): Params {
  return { step: String(step), object: object ?? undefined };
}
