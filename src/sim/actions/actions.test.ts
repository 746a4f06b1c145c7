import { describe, expect, it } from 'vitest';
import { act, play, simulate } from '../testing/apartment';
import { REFUSAL_REASONS } from './refusal';
import { ACTION_NAMES } from './table';

const kitchen = simulate({ start: { room: 'kitchen' } });
const hallway = simulate({ start: { pose: { x: 5, z: 4.85, yaw: 90 } } });
const WITH_CUP = ['move_to counter_1', 'pick_up cup_1'];
const AT_TAP = [...WITH_CUP, 'move_to sink_1'];
const FULL_CUP = [...AT_TAP, 'turn_on faucet_1', 'fill cup_1'];
const TO_TABLE = ['move_to_room kitchen', 'move_to dining_table_top_1'];

it('has the 21 actions of Table 8', () => {
  expect(ACTION_NAMES.join(' ')).toBe(
    'move_forward move_backward move_left move_right turn_left turn_right look_up look_down move_to_room ' +
      'move_forward_to_wall move_to highlight open close turn_on turn_off pick_up drop_held place_on fill pour',
  );
});

it.each([
  ['move_forward', { x: 5.5, z: 4.85 }],
  ['move_backward 1.25', { x: 3.75, z: 4.85 }],
  ['move_left', { x: 5, z: 5.35 }],
  ['move_right .2', { x: 5, z: 4.65 }],
  ['turn_left', { yaw: 0 }],
  ['turn_right 315', { yaw: 45 }],
  ['look_up', { pitch: -30 }],
  ['look_down 500', { pitch: 90 }],
  ['move_to_room bathroom', { x: 5.8, z: 3.5, yaw: 180, pitch: 0 }],
])('%s', (line, pose) => {
  expect(play(hallway, [line]).pose).toMatchObject(pose);
});

it('walks up to a wall, and no further', () => {
  const state = play(hallway, ['turn_right', 'move_forward_to_wall']);
  expect(state.pose.z).toBeCloseTo(4.265, 1);
  expect(act(hallway, state, 'move_forward_to_wall').reason).toBe('blocked');
});

it('keeps the walk to another room, through its doorway', () => {
  const { route } = act(kitchen, kitchen.start, 'move_to_room bedroom');
  expect([route[0], route.at(-1)]).toEqual([
    [7.2, 6.2],
    [3.4, 3.5],
  ]);
  expect(route.length).toBeGreaterThan(3);
});

describe('every refusal has its reason', () => {
  const cases = [
    [[], '', 'malformed'],
    [[], 'move_forward far', 'malformed'],
    [[], 'move_forward -1', 'malformed'],
    [[], 'turn_left 1e999', 'malformed'],
    [[], 'open', 'malformed'],
    [[], 'dance', 'unknown_action'],
    [[], 'constructor', 'unknown_action'],
    [[], 'move_to_room garage', 'unknown_target'],
    [[], 'pick_up cup', 'unknown_target'],
    [[], 'open bed_1', 'not_visible'],
    [[], 'open counter_1', 'wrong_affordance'],
    [['move_to counter_2', 'pick_up bread_1', 'move_to sink_1'], 'pour sink_1', 'wrong_affordance'],
    [[], 'place_on counter_1', 'out_of_range'],
    [WITH_CUP, 'pick_up cup_1', 'hands_full'],
    [['move_to counter_1'], 'place_on counter_1', 'hands_empty'],
    [[], 'drop_held', 'hands_empty'],
    [['move_to sink_1'], 'pour sink_1', 'hands_empty'],
    [['move_to sink_1'], 'turn_off faucet_1', 'wrong_state'],
    [AT_TAP, 'pour sink_1', 'wrong_state'],
    [FULL_CUP, 'pour cup_1', 'wrong_state'],
    [AT_TAP, 'fill cup_1', 'no_source'],
    [
      [
        'move_to_room living_room',
        'move_to pillow_1',
        'pick_up pillow_1',
        'move_to_room hallway',
        'move_to console_table_1',
      ],
      'place_on console_table_1',
      'no_space',
    ],
    [[], 'move_forward 1e300', 'blocked'],
  ] as const;

  it.each(cases)('after %j, "%s" is %s', (lines, line, reason) => {
    expect(act(kitchen, play(kitchen, lines), line)).toMatchObject({ ok: false, reason });
  });

  it('has a case for each, but that of challenge tasks', () => {
    expect([...new Set(cases.map(([, , reason]) => reason))]).toEqual(
      REFUSAL_REASONS.filter((reason) => reason !== 'no_questions'),
    );
  });

  it('names the part that can do what the whole cannot', () => {
    expect(act(kitchen, play(kitchen, ['move_to oven_1']), 'open oven_1').message).toContain(
      'oven_door_1',
    );
  });

  it('tells a room or a class from an id', () => {
    expect(act(kitchen, kitchen.start, 'move_to hallway').message).toContain('move_to_room');
    expect(act(kitchen, kitchen.start, 'pick_up cup').message).toContain('is a class');
  });

  it('refuses an object that perception missed', () => {
    expect(
      kitchen.step(kitchen.start, { action: 'move_to', target: 'sink_1' }, ['sink_1']).reason,
    ).toBe('not_visible');
  });
});

describe('handling', () => {
  it('picks up the very cup that is named', () => {
    const { delta, state } = act(kitchen, play(kitchen, ['move_to counter_1']), 'pick_up cup_1');
    expect(delta).toEqual([
      { object: 'cup_1', field: 'on_top_of', from: 'counter_1', to: null },
      { object: 'agent', field: 'holding', from: null, to: 'cup_1' },
    ]);
    expect([state.objects.cup_2, state.objects.cup_3]).toEqual([
      kitchen.start.objects.cup_2,
      kitchen.start.objects.cup_3,
    ]);
  });

  it('highlights', () => {
    expect(play(kitchen, ['move_to sink_1', 'highlight faucet_1']).highlighted).toBe('faucet_1');
  });

  it('pours from one container into another, or away', () => {
    expect(play(kitchen, [...FULL_CUP, ...TO_TABLE, 'pour glass_2']).objects).toMatchObject({
      cup_1: { is_filled: false },
      glass_2: { is_filled: true },
    });
    expect(play(kitchen, [...FULL_CUP, 'pour sink_1']).objects.cup_1?.is_filled).toBe(false);
  });

  it('fills from a pitcher, held or standing', () => {
    expect(play(kitchen, [...TO_TABLE, 'fill glass_2']).objects.glass_2?.is_filled).toBe(true);
    expect(
      play(kitchen, [...TO_TABLE, 'pick_up pitcher_1', 'pour glass_2']).objects.glass_2?.is_filled,
    ).toBe(true);
  });

  it('drops onto a surface that is under the hand, and can take it again', () => {
    const dropped = play(kitchen, [
      ...WITH_CUP,
      'move_to_room bedroom',
      'move_to bed_1',
      'move_forward_to_wall',
      'drop_held',
    ]);
    expect(dropped.objects.cup_1).toMatchObject({ on_top_of: 'bed_1', spot: { room: 'bedroom' } });
    expect(play(kitchen, ['look_down', 'pick_up cup_1'], dropped).holding).toBe('cup_1');
  });

  it('gives each placed object a spot of its own', () => {
    const fetch = (id: string) => [
      'move_to_room kitchen',
      `move_to counter_${id === 'cup_1' ? 1 : 2}`,
      `pick_up ${id}`,
      ...TO_TABLE,
      'place_on dining_table_top_1',
    ];
    const { objects } = play(kitchen, [...fetch('cup_1'), ...fetch('bread_1')]);
    expect([objects.cup_1?.on_top_of, objects.bread_1?.on_top_of]).toEqual([
      'dining_table_top_1',
      'dining_table_top_1',
    ]);
    expect(objects.cup_1?.spot?.position).not.toEqual(objects.bread_1?.spot?.position);
  });
});
