/** Stages and slips in words. A sentence says nothing that its slip's fields do not. */
import { spoken } from '../diagnosis/remark';
import type { Detail, FunnelLevel, Slip, Stage } from './stages';

export const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  never_reached: 'Never reached',
  never_uncovered: 'Never uncovered',
  never_seen: 'Never seen',
  never_tried: 'Never tried',
  wrong_object: 'Wrong object',
  refused: 'Refused',
  not_delivered: 'Not delivered',
  wrong_place: 'Wrong place',
  wrong_order: 'Wrong order',
  undone: 'Undone',
  unreadable: 'Unreadable',
  out_of_steps: 'Too slow',
};

export const LEVEL_GUIDE: Readonly<Record<FunnelLevel, string>> = {
  reached: 'The agent was in the object’s room',
  seen: 'It had the object in view',
  tried: 'It tried to take it, or to do what the clause needs',
  taken: 'It picked the object up, if the clause needs that',
  delivered: 'The clause was met',
  kept: 'The clause was still met at the end',
};

const DETAIL_SENTENCES: Readonly<Record<Detail, string>> = {
  named: 'The instruction names it.',
  implied: 'The instruction does not name it.',
  stopped: 'The episode ended there, with steps to spare.',
  not_faced: 'It never faced that way.',
  too_far: 'It is small, and was too far away to show.',
  too_high: 'It was above the field of view.',
  too_low: 'It was below the field of view.',
  hidden: 'Something stood in the way.',
  twin: 'That is another of the same class.',
  whole: 'The action belongs to one of its parts.',
  wrong_verb: 'The clause needs another action.',
  destination_unseen: 'It never saw where it belongs.',
  destination_shut: 'The place for it stayed shut.',
  destination_seen: 'It had the place for it in view.',
  floor: '',
  on_top: 'It belongs inside.',
};

function whatHappened(slip: Slip): string {
  const { stage, reason } = slip;
  const [object, verb, other] = [slip.object ?? 'the object', slip.verb ?? '', slip.other ?? ''];
  const room = `the ${spoken(slip.room ?? 'room')}`;
  switch (stage) {
    case 'never_reached':
      return `It never went to ${room}, where ${object} is.`;
    case 'never_uncovered':
      return `It was in ${room}, but ${object} stayed shut in the ${spoken(slip.container ?? 'furniture')}.`;
    case 'never_seen':
      return `It was in ${room}, but never had ${object} in view.`;
    case 'never_tried':
      return `It saw ${object}, but never tried ${verb === 'place_on' ? 'pick_up' : verb} on it.`;
    case 'wrong_object':
      return other
        ? `It chose ${other}, where the goal needs ${object}.`
        : `The goal needs the same object throughout, and ${object} is another.`;
    case 'refused':
      return `“${`${verb} ${other}`.trim()}” was refused as ${reason ?? ''}, and it never got past that.`;
    case 'not_delivered':
      return `It picked up ${object}, and never tried to put it down.`;
    case 'wrong_place':
      return `It put ${object} on ${other || 'the floor'}.`;
    case 'wrong_order':
      return `It dealt with ${object} before what had to come first, and not again.`;
    case 'undone':
      return `It met the clause with ${object}, and then undid that.`;
    case 'unreadable':
      return `From here on, most of its replies could not be read. It still needed ${object}.`;
    case 'out_of_steps':
      return `It was still making progress, and next needed ${object}.`;
  }
}

export function describeSlip(slip: Slip): string {
  return `${whatHappened(slip)} ${slip.detail ? DETAIL_SENTENCES[slip.detail] : ''}`.trim();
}
