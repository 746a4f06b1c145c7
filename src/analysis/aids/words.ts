import { formatNumber, plural } from '../../base/format';
import { partsOfAid, PLACEBO, type Aid, type AidName } from '../../sim/aids';
import { formatGain } from '../attribution/words';
import { isProved, type AidEffect } from './effects';

export const AID_GUIDE: Readonly<
  Record<AidName, { readonly name: string; readonly does: string }>
> = {
  wording: {
    name: 'The explicit wording',
    does: 'The instruction names the objects that it only implied.',
  },
  plain_view: {
    name: 'Plain view',
    does: 'What is needed is put out in the open, and the agent starts in front of it.',
  },
  one_clause: {
    name: 'One clause at a time',
    does: 'Each clause is set as a task of its own, in simple words.',
  },
  double_steps: { name: 'Twice the steps', does: 'The limit is doubled.' },
  head_start: { name: 'A head start', does: 'The solver plays the first half of its plan.' },
  crucial_fact: {
    name: 'Told the crucial fact',
    does: 'The instruction gives the obstacle, the answer, the final request or an arrangement.',
  },
};

export function aidName(aid: Aid | typeof PLACEBO): string {
  if (aid === PLACEBO) return 'Placebo';
  const { name, steps } = partsOfAid(aid);
  return `${AID_GUIDE[name].name}${steps ? ` of ${plural(steps, 'step')}` : ''}`;
}

/** Such as "Plain view rescues 24 of 31, against 2 of 31 unaided: +71 (+49 to +84) points." */
export function describeEffect(effect: AidEffect): string {
  const of = (rescues: number): string =>
    `${formatNumber(rescues)} of ${formatNumber(effect.reruns)}`;
  const doubt = effect.gain > 0 && !isProved(effect) ? ' That may be chance.' : '';
  return `${aidName(effect.aid)} rescues ${of(effect.rescues)}, against ${of(effect.placeboRescues)} unaided: ${formatGain(effect)} points.${doubt}`;
}
