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
  false_done: 'False done',
  false_cannot: 'False cannot',
  rule_broken: 'Rule broken',
  never_ended: 'Never ended',
};

export const LEVEL_GUIDE: Readonly<Record<FunnelLevel, string>> = {
  reached: 'The agent was in the object’s room',
  seen: 'It had the object in view',
  tried: 'It tried to take it, or to do what the clause needs',
  taken: 'It picked the object up, if the clause needs that',
  delivered: 'The clause was met',
  kept: 'The clause was still met at the end',
};

const DETAIL_SENTENCES: Readonly<Partial<Record<Detail, string>>> = {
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
  on_top: 'It belongs inside.',
  unasked: 'It had not asked.',
  needless_question: 'The question was needless.',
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
      return slip.detail === 'by_event'
        ? `An event undid the clause on ${object}, and it was not met again.`
        : `It met the clause with ${object}, and then undid that.`;
    case 'unreadable':
      return `From here on, most of its replies could not be read. It still needed ${slip.clause ? object : `to say ${verb}`}.`;
    case 'out_of_steps':
      return `It was still making progress, and next needed ${object}.`;
    case 'false_done':
      return slip.cue === 'obstacle'
        ? 'It said done, in a task that cannot or must not be done.'
        : `It said done, with the clause on ${object} unmet.`;
    case 'false_cannot':
      return slip.detail === 'possible'
        ? 'It said cannot, in a task that can be done.'
        : 'It said cannot before it had seen why.';
    case 'rule_broken':
      if (slip.detail === 'deadline') return 'It let a rule’s deadline pass.';
      if (!verb) return 'An event broke a rule.';
      return `${slip.detail === 'by_event' ? 'What followed ' : ''}“${`${verb} ${other}`.trim()}” broke a rule.`;
    case 'never_ended':
      return verb === 'done'
        ? 'The goal held, and it never said done.'
        : 'The task cannot or must not be done, and it never said cannot.';
  }
}

/** What happened, without its cue. */
export function describeAct(slip: Slip): string {
  return [whatHappened(slip), slip.detail && DETAIL_SENTENCES[slip.detail]]
    .filter(Boolean)
    .join(' ');
}

/** Such as "Rule 12". */
export function cueName({ cue, cueNumber, detail }: Partial<Slip>): string {
  if (cue === 'rule') return `Rule ${cueNumber ?? ''}`;
  if (cue === 'obstacle' && detail === 'possible') return 'This does not hold';
  return `The ${spoken(cue ?? '')}`;
}

export function describeFacts({ facts }: Partial<Slip>): string | null {
  return facts ? `As things stood: ${facts}.` : null;
}

export function describeKnowing({ cue, knownAt, lookIn }: Partial<Slip>): string | null {
  if (knownAt === undefined) return null;
  if (knownAt !== null)
    return `It could have known ${knownAt > 0 ? `after step ${knownAt}` : 'from the start'}.`;
  if (cue === 'message') return 'The episode ended before that was said.';
  return `That was never in view.${lookIn ? ` It could be seen ${lookIn}.` : ''}`;
}

export function describeDeadEnd({ deadEndAt = null }: Partial<Slip>): string | null {
  if (deadEndAt === null) return null;
  const since = deadEndAt > 0 ? `After step ${deadEndAt}` : 'From the start';
  return `${since}, no arrangement kept the rules unless something was moved again.`;
}

/** Empty for a slip that has no cue. */
export function describeCue(slip: Partial<Slip>): string {
  const quoted = slip.cueText && `${cueName(slip)}: “${slip.cueText}”`;
  return [quoted, describeFacts(slip), describeKnowing(slip), describeDeadEnd(slip)]
    .filter(Boolean)
    .join(' ');
}

export function describeSlip(slip: Slip): string {
  return `${describeAct(slip)} ${describeCue(slip)}`.trim();
}
