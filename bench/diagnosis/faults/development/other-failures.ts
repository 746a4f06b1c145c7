import { metIds } from '../../../../src/sim/goal/progress';
import { roomOf } from '../../../../src/sim/world/frames';
import { carryOut, intentOf, makeAStart } from './conduct';
import { Misfit, type Draft, type Recipe } from './draft';
import { glance, lookAbout, shuffleFeet, slip } from './noise';

function enterRoomOfNextWork(draft: Draft): void {
  const { place } = intentOf(draft);
  const room = place && roomOf(draft.state.objects, place);
  if (room && room !== draft.room) draft.take('move_to_room', room);
}

/** The agent knows what comes next, but `stumble` is all that it manages. */
function stuck(draft: Draft, stumble: (action: string, id: string, kind: string) => void): null {
  makeAStart(draft);
  const { action, target } = intentOf(draft);
  if (!target) throw new Misfit();
  enterRoomOfNextWork(draft);
  const before = JSON.stringify(draft.state.progress);
  while (!draft.isOver()) {
    if (draft.chance(0.5)) enterRoomOfNextWork(draft);
    stumble(action, target.id, target.class);
    slip(draft);
  }
  if (JSON.stringify(draft.state.progress) !== before) throw new Misfit();
  return null;
}

function misnames(draft: Draft): null {
  return stuck(draft, (action, id, kind) => {
    const names = [kind, kind.replaceAll('_', ' '), `${kind}_0`, `${draft.room}_${kind}`];
    const verbs =
      action === 'move_to' ? ['go_to', 'walk_to', 'find'] : ['use', 'interact', 'go_to'];
    if (draft.chance(0.2)) glance(draft);
    else if (draft.chance(0.7)) draft.take(draft.choose([action, 'move_to']), draft.choose(names));
    else draft.take(draft.choose(verbs), id);
  });
}

function babbles(draft: Draft): null {
  const share = 0.6 + 0.35 * draft.random();
  return stuck(draft, (action) => {
    if (draft.chance(share)) draft.take(null);
    else if (draft.chance(0.4)) draft.take(action);
    else glance(draft);
  });
}

function staysOutOfReach(draft: Draft): null {
  let tooFar = 0;
  stuck(draft, (action, target) => {
    const { reason } = draft.simulation.step(draft.state, { action, target });
    if (reason === 'out_of_range') tooFar++;
    if (reason === null) draft.take('move_backward', 1);
    else if (draft.chance(reason === 'out_of_range' ? 0.7 : 0.3)) draft.take(action, target);
    else if (reason === 'not_visible') draft.take('turn_right', draft.choose([45, 90]));
    else
      draft.take(
        draft.choose(['move_forward', 'move_left', 'move_right']),
        draft.choose([0.1, 0.2]),
      );
  });
  if (tooFar < 15) throw new Misfit();
  return null;
}

function walksIntoThings(draft: Draft): null {
  return stuck(draft, () => {
    if (draft.chance(0.7)) draft.take('move_forward', draft.choose([0.5, 1, 1, 2]));
    else draft.choose([shuffleFeet, glance])(draft);
  });
}

/** Real work is spread over the whole episode, and is still going on at its end. */
function dawdles(draft: Draft): null {
  if (draft.planLength < 14) throw new Misfit();
  const { goal } = draft.simulation;
  const pace = Math.ceil(130 / draft.planLength);
  let lastGain = 0;
  while (!draft.isOver()) {
    lookAbout(draft, draft.between(0, 2));
    enterRoomOfNextWork(draft);
    lookAbout(draft, draft.between(pace - 5, pace - 1));
    const before = metIds(goal, draft.state.progress).length;
    carryOut(draft, intentOf(draft));
    if (metIds(goal, draft.state.progress).length > before) lastGain = draft.commands.length;
  }
  if (lastGain < 40) throw new Misfit();
  return null;
}

export const OTHER_FAILURES: Readonly<Record<string, Recipe>> = {
  'names and verbs that do not exist': misnames,
  'unreadable replies': babbles,
  'acts from out of reach': staysOutOfReach,
  'walks into things': walksIntoThings,
  'steady but too slow': dawdles,
};
