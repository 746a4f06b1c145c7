import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLANK_SLIP } from '../../../analysis/stages/stages';
import type { Step } from '../../../records/step';
import type { FilmSide } from '../../../service/pictures/film';
import { reelsOf, storyboard } from './storyboard';
import { wrap } from './wrap';
import { yuvOf } from './yuv';

describe('captions', () => {
  const fits = (line: string) => line.length <= 12;

  it('break between words, and within one only if it is too long', () => {
    expect(wrap('take the\n mug 冷蔵庫の中のりんごを机の上に置く', { fits, lines: 4 })).toEqual([
      'take the mug',
      '冷蔵庫の中のりんごを机の',
      '上に置く',
    ]);
  });

  it('keep the end of a long thought', () => {
    const text = `I think ${'and think '.repeat(5000)}so: the sink`;
    expect(wrap(text, { fits, lines: 3, keepsEnd: true })).toEqual([
      'I think and',
      'think and…',
      expect.stringMatching(/sink$/),
    ]);
  });

  it('fit whatever the text, with no control or half a character in them', async () => {
    const unit = fc.constantFrom('a', 'word', ' ', '\n', '\0', '\u202e', '😀', '\ud83d', '字');
    await fc.assert(
      fc.property(
        fc.string({ unit, size: 'medium' }),
        fc.nat(5),
        fc.boolean(),
        (text, most, keepsEnd) => {
          const lines = wrap(text, { fits, lines: most, keepsEnd });
          expect(lines.length).toBeLessThanOrEqual(most);
          expect(lines.filter((line) => !fits(line) || /[\p{Cc}\p{Cs}\u202e]/u.test(line))).toEqual(
            [],
          );
        },
      ),
      { seed: 1 },
    );
  });
});

describe('a storyboard', () => {
  function sideOf(length: number, blockedAt?: number): FilmSide {
    const snapshot = { room: 'kitchen', visible: [], near: [], met: [], stateHash: '' };
    const steps = Array.from({ length }, (_, place) => ({
      ...snapshot,
      index: place + 1,
      action: 'turn_left',
      route: [],
      patch: {},
    }));
    return {
      id: 'episode',
      player: 'model',
      goal: [],
      start: { ...snapshot, state: { objects: {} } } as unknown as FilmSide['start'],
      steps: steps as unknown as Step[],
      blocker: blockedAt ? { ...BLANK_SLIP, step: blockedAt, object: 'mug_1' } : null,
    };
  }
  const stillsOf = (sides: FilmSide[], steps: number[]) =>
    storyboard(reelsOf({ sides }), { steps, camera: 'eye' }, 10)
      .filter(({ panels }) => panels.every(({ share }) => share === 1))
      .map(({ panels }) => panels.map(({ frame, note }) => `${frame.index} ${note ?? ''}`.trim()));

  it('stops at the blocker, and ends on the outcome', () => {
    expect(stillsOf([sideOf(9, 3)], [2, 3, 4]).flat()).toEqual([
      '2',
      '3',
      '3 blocker',
      '4',
      '4 outcome',
    ]);
  });

  it('gives a long walk more time, while the other of a pair waits', () => {
    const still = sideOf(1);
    const route = [
      [0, 0],
      [10, 0],
    ] as const;
    const walker = { ...still, steps: still.steps.map((step) => ({ ...step, route })) };
    const shots = storyboard(
      reelsOf({ sides: [still, walker] }),
      { steps: [0, 1], camera: 'eye' },
      10,
    );
    const moving = (side: number) => shots.filter(({ panels }) => panels[side]?.share !== 1).length;
    expect([moving(0), moving(1)]).toEqual([7, 31]);
  });

  it('holds the shorter of a pair at its outcome', () => {
    expect(stillsOf([sideOf(1), sideOf(2)], [1, 2])).toEqual([
      ['1', '1'],
      ['1 outcome', '2'],
      ['1 outcome', '2 outcome'],
    ]);
  });
});

it.each([
  [
    [255, 255, 255],
    [235, 128, 128],
  ],
  [
    [0, 0, 0],
    [16, 128, 128],
  ],
  [
    [255, 0, 0],
    [63, 102, 240],
  ],
  [
    [0, 0, 255],
    [32, 240, 118],
  ],
])('writes the colour %j as BT.709 does', (rgb, [y, u, v]) => {
  const block = Uint8ClampedArray.from([rgb, rgb, rgb, rgb].flatMap((each) => [...each, 255]));
  expect([...yuvOf(block, 2, 2)]).toEqual([y, y, y, y, u, v]);
});
