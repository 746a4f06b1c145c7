/** An episode as a blind review shows it: without who played, or what others made of it. */
import { z } from 'zod';
import { without } from '../../base/objects';
import { isSamePerson } from '../../base/people';
import { withoutPassBack, type ModelCall } from '../../models/call';
import type { Label } from '../../records/tag';
import type { Connection } from '../../store/connection';
import { labelsInReview } from '../../store/labels';
import { getReview } from '../../store/lookup';
import { authorSchema, reference } from '../api/inputs';
import type { EpisodeView, Replay } from './views';

export const blindSchema = z.strictObject({ review: reference, author: authorSchema });

export type Blind = z.infer<typeof blindSchema>;

export function ownLabels(db: Connection, { review, author }: Blind): Label[] {
  return labelsInReview(db, getReview(db, review).id).filter(
    (label) => label.kind === 'blind' && isSamePerson(label.author, author),
  );
}

export function blinded<View extends Omit<EpisodeView, 'steps'>>(
  view: View,
  own: readonly Label[],
): View {
  return {
    ...view,
    run: '',
    error: null,
    cost: null,
    suggestions: [],
    cause: null,
    fork: null,
    labels: own.filter(({ episode }) => episode === view.id),
  };
}

export function blindReplay(db: Connection, replay: Replay, blind: Blind): Replay {
  return { ...blinded(replay, ownLabels(db, blind)), runName: '', player: '', privileged: false };
}

/** An endpoint's errors, parameters and signatures name the model. */
export function blindCall(call: ModelCall): ModelCall {
  return {
    ...withoutPassBack(without(call, ['cachedPromptCost'])),
    messages: call.messages.map(withoutPassBack),
    parameters: {},
    servedBy: null,
    rawUsage: null,
    cost: null,
    error: call.error && 'The request failed.',
  };
}
