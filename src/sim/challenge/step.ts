/** One step of a challenge task: the action, then the events that follow it, then the rules. */
import type { Command } from '../actions/command';
import { isRefusal, type Result } from '../actions/effect';
import { perform } from '../actions/perform';
import { isSpeechAction, SPEECH_ACTION_NAMES } from '../actions/speech-table';
import type { Goal } from '../goal/goal';
import { advance, isMet } from '../goal/progress';
import type { Situation } from '../world/sight';
import { applyPatch, type ChallengeState, type StatePatch } from '../world/state';
import type { Setting } from './conditions';
import { changesBy, eventsAt } from './events';
import { shownIn } from './obstacles';
import { ruleAgainst, ruleBrokenIn } from './rules';
import { speak, type Speech } from './speech';

const UNTOUCHED: ChallengeState = {
  clock: 0,
  messages: [],
  asked: [],
  shown: [],
};

/** The first view counts as seen. */
export function firstChallengeState(setting: Setting, start: Situation): ChallengeState {
  return { ...UNTOUCHED, shown: shownIn(setting, start) };
}

interface ChallengeStep {
  /** The action's own result, which is all that the agent is told. */
  readonly result: Result;
  /** With the events, the goal's progress and the clock, which a refused step moves too. */
  readonly patch: StatePatch;
}

export function stepChallenge(
  setting: Setting & { readonly goal: Goal },
  situation: Situation,
  command: Command,
  missed?: readonly string[],
): ChallengeStep {
  const { state: before } = situation;
  const { goal } = setting;
  const { clock, asked, shown } = before.challenge ?? UNTOUCHED;
  const name = command.action?.trim() ?? '';
  const outcome = isSpeechAction(name)
    ? speak(setting, before, name, command, isMet(goal, before.progress))
    : perform(situation, command, missed, SPEECH_ACTION_NAMES);
  const result: Result =
    'reason' in outcome || 'patch' in outcome ? outcome : { patch: {}, message: outcome.message };
  const { ending, question }: Partial<Speech> = 'reason' in outcome ? {} : outcome;
  const effect = isRefusal(result) ? null : result;

  const events = ending ? [] : eventsAt(setting, clock + 1, effect && command);
  const objects = {
    ...effect?.patch.objects,
    ...changesBy(setting, applyPatch(before, effect?.patch ?? {}), events),
  };
  const ticked: ChallengeState = {
    clock: clock + 1,
    messages: [question?.answer, ...events.map(({ say }) => say)].filter(
      (each) => each !== undefined,
    ),
    asked: question ? [...asked, question.subject] : asked,
    shown,
  };
  const changes = { ...effect?.patch, ...(Object.keys(objects).length > 0 && { objects }) };
  const after = applyPatch(before, { ...changes, challenge: ticked });
  const progress = advance(goal, before, after, effect?.visited);
  const broken =
    (effect && ruleAgainst(setting, before, command)) ??
    (ending ? undefined : ruleBrokenIn(setting, after));
  const challenge: ChallengeState = {
    ...ticked,
    shown: shownIn(setting, { ...situation, state: after }),
    ...(broken ? { ending: 'rule_broken', broken } : ending && { ending }),
  };
  const progressed = JSON.stringify(progress) !== JSON.stringify(before.progress);
  return { result, patch: { ...changes, ...(progressed && { progress }), challenge } };
}
