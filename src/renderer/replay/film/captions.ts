/** The words of films and filmstrips. */
import { spoken } from '../../../analysis/diagnosis/remark';
import { describeSlip, STAGE_NAMES } from '../../../analysis/stages/words';
import { plural } from '../../../base/format';
import type { FilmSide } from '../../../service/pictures/film';
import { formatCommand } from '../../../sim/actions/command';
import { OUTCOME_LOOK } from '../../shared/marks';
import type { Frame } from '../frames';
import { INK } from './sheet';

export function actionOf({ step }: Frame): string {
  return step ? formatCommand(step) : 'Start';
}

export function resultOf({ step, room }: Frame): { text: string; colour: string } {
  return step?.ok === false
    ? { text: `Refused: ${step.message}`, colour: INK.bad }
    : { text: `In the ${spoken(room)}`, colour: INK.muted };
}

/** What the action was chosen on, the more direct first. Words that `beside` shows already are not repeated. */
export function groundsOf({ step }: Frame, beside?: Frame): { label: string; text: string }[] {
  const shown = beside ? groundsOf(beside) : [];
  return [
    { label: 'Thought', text: step?.thought ?? '' },
    { label: 'Summary', text: step?.summary ?? '' },
  ]
    .filter(({ text }) => text.trim() !== '')
    .map(({ label, text }) => ({
      label,
      text: shown.some((each) => each.label === label && each.text === text) ? 'the same.' : text,
    }));
}

/** `shown` is the step on view, which in a part of an episode may not be its last. */
export function outcomeOf({ outcome, steps }: FilmSide, shown = steps.length): string {
  if (!outcome) return `A plan of ${plural(steps.length, 'step')}`;
  const ending = `${OUTCOME_LOOK[outcome].name} at step ${steps.length}`;
  return shown < steps.length ? `Later: ${ending.toLowerCase()}` : ending;
}

export function blockerOf({ blocker }: FilmSide): { title: string; text: string } | null {
  return (
    blocker && {
      title: `Blocker at step ${blocker.step}: ${STAGE_NAMES[blocker.stage].toLowerCase()}`,
      text: describeSlip(blocker),
    }
  );
}
