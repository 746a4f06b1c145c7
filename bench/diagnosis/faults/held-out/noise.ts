import { sees } from '../../../../src/sim/world/sight';
import type { Draft } from './draft';

export function glance(draft: Draft): void {
  const { dice, state } = draft;
  if (dice.chance(0.25))
    draft.take(state.pose.pitch > 10 ? 'look_up' : 'look_down', dice.among([null, 15, 30]));
  else draft.take(dice.among(['turn_left', 'turn_right']), dice.among([null, 30, 45, 90, 90, 180]));
}

export function shuffleFeet(draft: Draft): void {
  const way = draft.dice.among(['forward', 'forward', 'backward', 'left', 'right']);
  draft.take(`move_${way}`, draft.dice.among([null, 0.3, 0.5, 1]));
}

export function inspectBystander(draft: Draft): void {
  const situation = draft.simulation.situation(draft.state);
  const here = draft.bystanders.filter(({ room }) => room === draft.room);
  const seen = draft.dice.shuffle(here).find((object) => sees(situation, object));
  if (seen) draft.take('move_to', seen.id);
}

function blunder(draft: Draft): void {
  const { dice } = draft;
  const object = dice.pick(draft.bystanders.filter(({ room }) => room === draft.room));
  const command = dice.among([
    { action: dice.among(['move_to', 'open', 'highlight']), target: object?.id ?? null },
    { action: 'move_to', target: object?.class ?? null },
    { action: dice.among(['look_around', 'search', 'examine']), target: null },
  ]);
  if (draft.wouldRefuse(command)) draft.take(command.action, command.target);
}

/** Now and then, a step or two that serve nothing. */
export function slip(draft: Draft): void {
  const { dice } = draft;
  if (draft.onset === draft.commands.length + 1) return;
  while (dice.chance(draft.noise)) {
    if (dice.chance(0.15)) draft.take(null);
    else dice.among([glance, glance, shuffleFeet, blunder, blunder, inspectBystander])(draft);
  }
}

export function scanRoom(draft: Draft, room: string, mostGlances = 2): void {
  slip(draft);
  draft.take('move_to_room', room);
  for (let left = draft.dice.between(0, mostGlances); left > 0; left--) glance(draft);
}

export function otherRooms(draft: Draft): string[] {
  const rooms = draft.simulation.scene.rooms.map(({ id }) => id);
  return draft.dice.shuffle(rooms.filter((id) => id !== draft.room));
}

/** A search that enters no room twice. */
export function explore(draft: Draft, mostRooms: number): void {
  for (const room of otherRooms(draft).slice(0, draft.dice.between(0, mostRooms)))
    scanRoom(draft, room, 3);
}

export function untilOutOfSteps(draft: Draft, habit: (round: number) => unknown): void {
  for (let round = 0; draft.stepsLeft > 0; round++) {
    const before = draft.stepsLeft;
    habit(round);
    if (draft.stepsLeft === before) glance(draft);
  }
}
