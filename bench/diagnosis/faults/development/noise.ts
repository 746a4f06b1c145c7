/** Steps without effect. None of them changes an object or the goal's progress. */
import type { Draft } from './draft';

export function glance(draft: Draft): void {
  if (draft.chance(0.75)) {
    draft.take(
      draft.choose(['turn_left', 'turn_right']),
      draft.choose([null, 30, 45, 90, 90, 180]),
    );
  } else {
    draft.take(draft.state.pose.pitch > 10 ? 'look_up' : 'look_down', draft.choose([null, 15, 30]));
  }
}

export function shuffleFeet(draft: Draft): void {
  const way = draft.choose(['forward', 'forward', 'forward', 'backward', 'left', 'right']);
  draft.take(`move_${way}`, draft.choose([null, 0.3, 0.5, 1]));
}

export function lookAbout(draft: Draft, steps: number): void {
  for (let step = 0; step < steps; step++) (draft.chance(0.75) ? glance : shuffleFeet)(draft);
}

function blunder(draft: Draft): void {
  const nearby = draft.bystanders.filter(({ room }) => room === draft.room);
  const object = draft.choose(nearby.length > 0 ? nearby : draft.bystanders);
  const action = draft.choose(['move_to', 'move_to', 'open', 'pick_up', 'highlight', 'inspect']);
  const isRefused = !draft.simulation.step(draft.state, { action, target: object.id }).ok;
  draft.take(action, isRefused ? object.id : object.class);
}

/** Takes as many slips as keep the episode at its share of noise, which is usually none. */
export function slip(draft: Draft): void {
  while (draft.chance(draft.noise)) {
    const roll = draft.random();
    if (roll < 0.35) glance(draft);
    else if (roll < 0.55) shuffleFeet(draft);
    else if (roll < 0.78) blunder(draft);
    else if (roll < 0.92) draft.take(null);
    else draft.take('move_to_room', draft.choose(draft.rooms.filter((id) => id !== draft.room)));
  }
}
