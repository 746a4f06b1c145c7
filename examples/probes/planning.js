// Planning that knows one trick: go to the target room, and flip the switches that the instruction names.
//
//   prism run --agent symbolic --planning-probe examples/probes/planning.js --name flipper

/**
 * @typedef {{ id: string, class: string, near: boolean, state: { is_on?: boolean } }} Seen
 * @param {{
 *   observation: { instruction: string, room: string, visible: Seen[] },
 *   history: { target: unknown, delta: unknown[] }[],
 *   targetRoom: string | null,
 * }} turn
 */
export function plan({ observation: { instruction, room, visible }, history, targetRoom }) {
  const words = instruction.replace('television', 'tv');
  const flipped = history.filter(({ delta }) => delta.length > 0).map(({ target }) => target);
  const place = (/** @type {Seen} */ object) => words.indexOf(object.class.replaceAll('_', ' '));
  const [device] = visible
    .filter(
      (object) => 'is_on' in object.state && place(object) >= 0 && !flipped.includes(object.id),
    )
    .sort((a, b) => place(a) - place(b));
  if (device?.near)
    return { action: device.state.is_on ? 'turn_off' : 'turn_on', target: device.id };
  if (device) return { action: 'move_to', target: device.id };
  if (targetRoom && targetRoom !== room) return { action: 'move_to_room', target: targetRoom };
  return { action: 'turn_right', target: 90 };
}
