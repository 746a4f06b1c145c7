import { expect, it } from 'vitest';
import { loadPhysics } from '../sim/physics/rapier';
import { sceneWarnings } from './scene-warnings';
import { scratchFile } from './testing/folder';

await loadPhysics();

const DESK = { id: 'desk_1', at: [2, 0.5] };
const cup = (id: string, x: number) => ({ id, on: 'desk_1', at: [x, 0] });

function warningsOf(...objects: object[]): string[] {
  const polygon = [
    [0, 0],
    [6, 0],
    [6, 6],
    [0, 6],
  ];
  const rooms = [{ id: 'den', polygon, entry: { at: [5, 5], yaw: 0 } }];
  const file = scratchFile('den.json', { id: 'den', start: 'den', rooms, objects });
  return sceneWarnings(file).map((line) => line.replace(/^.*den\.json:\d+:\d+: /, ''));
}

it.each([
  [
    'two cups at one spot',
    [cup('cup_1', 0), cup('cup_2', 0)],
    'objects[2].at: cup_2 overlaps cup_1.',
  ],
  [
    'a cup half in another',
    [cup('cup_1', 0), cup('cup_2', 0.04)],
    'objects[2].at: cup_2 overlaps cup_1.',
  ],
  ['two desks', [{ ...DESK, id: 'desk_2' }], 'objects[1].at: desk_2 overlaps desk_1.'],
  [
    'two flat things',
    [cup('phone_1', 0), cup('phone_2', 0)],
    'objects[2].at: phone_2 overlaps phone_1.',
  ],
  [
    'two rugs',
    [
      { id: 'rug_1', at: [3, 3] },
      { id: 'rug_2', at: [3, 3] },
    ],
    'objects[2].at: rug_2 overlaps rug_1.',
  ],
  [
    'a couch in a wall',
    [{ id: 'couch_1', at: [0.3, 3] }],
    'objects[1].at: couch_1 overlaps a wall.',
  ],
])('loads a scene with %s, and warns of it', (_, objects, warning) => {
  expect(warningsOf(DESK, ...objects)).toEqual([warning]);
});

it('says nothing of things side by side, on a surface or on a rug', () => {
  const rug = { id: 'rug_1', at: [2, 1] };
  expect(warningsOf(rug, DESK, cup('cup_1', 0), cup('cup_2', 0.2))).toEqual([]);
});

it('lists no more than 100 of a heap', () => {
  const heap = Array.from({ length: 300 }, (_, n) => cup(`cup_${n + 1}`, 0));
  expect(warningsOf(DESK, ...heap)).toHaveLength(100);
});
