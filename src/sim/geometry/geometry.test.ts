import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { atan2, cos, sin, turnBetween } from './angles';
import { normalPose } from './pose';
import { aboutAxis, rotate, toLocal, toWorld, turnedX, turnedZ, upright } from './transform';
import { ahead, heading } from './vector';

const within = (limit: number) =>
  fc.integer({ min: -limit * 1000, max: limit * 1000 }).map((n) => n / 1000);
const seeded = { seed: 1, numRuns: 500 };

it('agrees with the platform on sine, cosine and arc tangent', async () => {
  await fc.assert(
    fc.property(within(1000), within(50), within(50), (degrees, x, y) => {
      expect(sin(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 12);
      expect(cos(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 12);
      expect(atan2(y, x)).toBeCloseTo((Math.atan2(y, x) * 180) / Math.PI, 10);
    }),
    seeded,
  );
});

it('faces +z at yaw 0, and +x after a right turn', () => {
  expect(ahead([0, 0], 0, 2)).toEqual([0, 2]);
  expect(ahead([0, 0], 90, 2)).toEqual([2, 0]);
  expect(heading([0, 0], [-1, 0])).toBeCloseTo(270);
  expect(turnBetween(350, 10)).toBe(20);
});

it('takes a point into a frame and back', async () => {
  await fc.assert(
    fc.property(within(360), within(9), (yaw, x) => {
      const frame = upright([1, 2, 3], yaw);
      expect(toLocal(frame, toWorld(frame, [x, 1, -2]))).toEqual(
        [x, 1, -2].map((n) => expect.closeTo(n, 9)),
      );
    }),
    seeded,
  );
});

it('keeps a pose in range, with no negative zero', () => {
  expect(normalPose({ x: -0.0001, z: 1.23456, yaw: 359.9999, pitch: -400 })).toEqual({
    x: 0,
    z: 1.235,
    yaw: 0,
    pitch: -90,
  });
});

it('turns a point about y to the last digit as `rotate` does', async () => {
  const metres = within(50);
  await fc.assert(
    fc.property(fc.nat(3599), metres, metres, metres, (tenths, x, y, z) => {
      const turn = aboutAxis('y', tenths / 10);
      const turned = rotate(turn, [x, y, z]);
      return (
        turned[0] === turnedX(turn[1], turn[3], x, z) &&
        turned[2] === turnedZ(turn[1], turn[3], x, z)
      );
    }),
    seeded,
  );
});
