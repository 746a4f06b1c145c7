/** A task whose goal a test can change. `SPEAKER_PLAN` meets its first clause at step 3, and both at step 4. */

export const SPEAKER_ON = { object: 'speaker', is_on: true };
export const TV_OFF = { object: 'tv', is_on: false };

export const SPEAKER_PLAN = [
  'move_to_room living_room',
  'move_to speaker_1',
  'turn_on speaker_1',
  'turn_off tv_1',
];

export function speakerTask(id: string, goal: object[], more: object = {}): object {
  return {
    id,
    tier: 'basic',
    scenario: 3,
    apartment: 'apartment_1',
    instruction: 'Music, please.',
    initialStates: { tv_1: { is_on: true } },
    goal,
    ...more,
  };
}
