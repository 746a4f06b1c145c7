import type { Command } from '../actions/command';
import type { TaskEvent } from '../task/challenge';
import { changedObjects } from '../world/initial-state';
import type { ObjectStates, WorldState } from '../world/state';
import type { Setting } from './conditions';
import { isCommand } from './rules';

/** `command` is null where the step was refused. */
export function eventsAt(setting: Setting, clock: number, command: Command | null): TaskEvent[] {
  return (setting.task.events ?? []).filter(({ at, on }) =>
    on ? !!command && isCommand(setting, command, on) : at === clock,
  );
}

/** The objects that these events change. One in the hand stays there, and one for which there is no space stays where it is. */
export function changesBy(
  { scene }: Setting,
  state: WorldState,
  events: readonly TaskEvent[],
): ObjectStates {
  let { objects } = state;
  for (const { set = {}, flip = [] } of events) {
    const changes = Object.entries(set).filter(([id]) => id !== state.holding);
    for (const id of flip) changes.push([id, { is_on: !objects[id]?.is_on }]);
    if (changes.length > 0)
      objects = changedObjects(scene, objects, Object.fromEntries(changes), []);
  }
  if (objects === state.objects) return {};
  return Object.fromEntries(
    Object.entries(objects).filter(([id, now]) => now !== state.objects[id]),
  );
}
