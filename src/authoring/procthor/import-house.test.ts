import { describe, expect, it } from 'vitest';
import { InputError } from '../../base/errors';
import { standingPoint } from '../../sim/geometry/vector';
import { sizeOf } from '../../sim/scene/bounds';
import { overlapsIn } from '../../sim/scene/overlaps';
import type { Scene } from '../../sim/scene/scene';
import { solve } from '../../sim/solver/solver';
import { simulate } from '../../sim/testing/apartment';
import { isWalkable } from '../../sim/world/floor';
import { getObject } from '../../sim/world/frames';
import { isClear } from '../../sim/world/placement';
import { build } from '../load-scene';
import { importHouse } from './import-house';
import type { ImportReport } from './report';
import { sceneText } from './scene-text';
import { COTTAGE, DATABASE, hole, houseFiles, plan, room, thing } from './testing/cottage';

async function convert(house: unknown, index?: number) {
  const { file, report } = await importHouse({ id: 'home', ...houseFiles(house), index });
  const fate = (source: string) => report.objects.find((each) => each.source === source);
  return { scene: build(JSON.parse(sceneText(file))), report, fate };
}

function unreached(scene: Scene): string[] {
  return scene.objects
    .map(({ id }) => id)
    .filter((object) => !solve(simulate({ goal: [{ object, visited: true }] }, scene)));
}

describe('an imported cottage', () => {
  let converted: Promise<{ scene: Scene; report: ImportReport }> | undefined;
  const cottage = () => (converted ??= convert(COTTAGE));

  it('has its rooms, joined by doorways and by open sides', async () => {
    const { scene, report } = await cottage();
    expect(Object.fromEntries(scene.rooms.map(({ id, adjacent }) => [id, adjacent]))).toEqual({
      living_room: ['bathroom', 'bedroom', 'kitchen'],
      kitchen: ['living_room'],
      bedroom: ['living_room'],
      bathroom: ['living_room'],
    });
    expect(report.counts).toMatchObject({ doorways: 2, joins: 2, windows: 2, dropped: 0 });
    // Through the corner where the two open sides meet, at which no post may be left.
    expect(isWalkable(scene, [3.4, 2.3], [3.6, 3])).toBe(true);
  });

  it("measures an opening from its wall's first point, and hangs the front door", async () => {
    const { scene } = await cottage();
    const bedroom = scene.walls.filter((wall) => wall.room === 'bedroom');
    expect(bedroom.flatMap(({ openings }) => openings)).toEqual([
      { kind: 'doorway', from: [0, 2.7], to: [0, 3.7] },
      { kind: 'window', from: [-3.4, 3.6], to: [-3.4, 2.4] },
    ]);
    const { position, yaw } = getObject(scene, 'apartment_door_1');
    expect([position[0], yaw]).toEqual([1.4, 180]);
  });

  it('starts the agent where the house does, unless the task names a room', async () => {
    const { scene } = await cottage();
    const goal = [{ object: 'tv', is_on: true }];
    expect(simulate({ goal }, scene).start.pose).toEqual({ x: 3, z: 4, yaw: 135, pitch: 0 });
    const { pose } = simulate({ goal, start: { room: 'living_room' } }, scene).start;
    expect(pose).toEqual(scene.rooms.find(({ id }) => id === 'living_room')?.entry);
    expect(standingPoint(pose)).not.toEqual([3, 4]);
  });

  it('takes sizes and heights from the database and the house', async () => {
    const { scene } = await cottage();
    const size = (id: string) => sizeOf(getObject(scene, id).bounds);
    const about = (...sides: number[]) => sides.map((side) => expect.closeTo(side, 2));
    expect(size('bed_1')).toEqual([
      expect.closeTo(1.4),
      expect.closeTo(0.9, 1),
      expect.closeTo(2.1),
    ]);
    expect(size('knife_1')).toEqual(about(0.3, 0.02, 0.03));
    expect(size('baseball_bat_1')).toEqual(about(0.07, 0.07, 0.9));
    expect(getObject(scene, 'tv_1').bounds.min[1]).toBeCloseTo(1.1);
  });

  it('puts things on and in their supports, and a chair on the floor', async () => {
    const { scene } = await cottage();
    const support = (id: string) =>
      scene.objects.find((each) => each.id === getObject(scene, id).parent)?.class;
    expect(
      [
        'apple_1',
        'egg_1',
        'phone_1',
        'credit_card_1',
        'computer_1',
        'knife_1',
        'soap_1',
        'dining_chair_1',
      ].map(support),
    ).toEqual([
      'refrigerator_shelf',
      'refrigerator_shelf',
      'drawer_interior',
      'drawer_interior',
      'dining_table_top',
      'counter',
      'shelf',
      undefined,
    ]);
    const { objects } = simulate({ goal: [{ object: 'tv', is_on: true }] }, scene).start;
    const clashing = scene.objects.filter((object) => {
      const spot = objects[object.id]?.spot;
      return spot && !isClear(scene, objects, object, spot);
    });
    expect(clashing).toEqual([]);
  });

  it('lays an L-shaped counter along two walls, with its angle left free', async () => {
    const { scene } = await cottage();
    const units = scene.objects.filter((object) => object.class === 'counter');
    expect(new Set(units.map(({ yaw }) => yaw))).toEqual(new Set([270, 180]));
    expect(isWalkable(scene, [5, 3.5], [6, 5])).toBe(true);
  });

  it('reports every object once, and keeps what has no class as an anchor', async () => {
    const { scene, report } = await cottage();
    expect(report.objects).toHaveLength(JSON.stringify(COTTAGE).split('assetId').length - 1);
    expect(report.scenery).toEqual({ BaseballBat: 1, CreditCard: 1, DogBed: 1, Egg: 1, Statue: 1 });
    expect(report.objects.find(({ source }) => source === 'tap')?.ids).toEqual(['faucet_1']);
    expect(getObject(scene, 'statue_1')).toMatchObject({ affordance: 'anchor', portable: false });
  });

  it('has nothing that the scene check warns of', async () => {
    expect([...overlapsIn((await cottage()).scene)]).toEqual([]);
  });

  it('lets the solver reach every object', async () => {
    expect(unreached((await cottage()).scene)).toEqual([]);
  });
});

describe('an awkward house', () => {
  const passage = {
    ...plan(
      room('a', 'Bedroom', '', [0, 0, 5, 0, 5, 1.4, 0, 1.4]),
      room('b', 'Bedroom', '', [5, 0, 8, 0, 8, 1.4, 5, 1.4, 5, 0.7]),
    ),
    doors: [hole('front', 'a 3', [0.2, 1.2]), hole('inner', 'a 1', [0.2, 1.2])],
  };

  it('has what bars the way moved, and what fits nowhere dropped', async () => {
    const objects = [
      thing('crate', [2.5, 0, 0.7]),
      thing('piano', [6.5, 0, 0.7], 0, thing('book', [6.5, 1, 0.7])),
    ];
    const { scene, fate } = await convert({ ...passage, objects });
    expect(scene.rooms.map(({ id }) => id)).toEqual(['bedroom', 'bedroom_2']);
    expect(Math.abs(getObject(scene, 'box_1').position[2] - 0.7)).toBeGreaterThan(0.2);
    expect(fate('piano')).toMatchObject({ outcome: 'dropped', type: 'GrandPiano' });
    expect(fate('book')).toMatchObject({ outcome: 'mapped', change: 'Moved to the floor.' });
    expect(unreached(scene)).toEqual([]);
  });

  it('loses a room without a door and an object without a size, and says so', async () => {
    const objects = [
      thing('drawer', [2.5, 0, 0.2]),
      thing('crate', [6.5, 0, 0.3]),
      { ...thing('book', [2, 0, 1]), assetId: 'unheard_of' },
    ];
    const { scene, report, fate } = await convert({
      ...passage,
      doors: passage.doors.slice(0, 1),
      objects,
    });
    expect(scene.rooms).toHaveLength(1);
    expect(report.notes).toEqual([expect.stringContaining('bedroom_2 is left out')]);
    expect(fate('drawer')).toMatchObject({ outcome: 'scenery', ids: ['fixed_drawer_1'] });
    expect(fate('crate')?.change).toBe('It lies in no room.');
    expect(fate('book')?.change).toContain('no asset "unheard_of"');
  });

  const [den, kitchen] = [
    room('a', 'LivingRoom', '', [0, 0, 4, 0, 4, 4, 0, 4]),
    room('b', 'Kitchen', '', [4, 0, 7, 0, 7, 4, 4, 4]),
  ];
  const outer = plan(den, kitchen).walls.filter(({ id }) => id !== 'a 1' && id !== 'b 3');
  const wallOf = (...ends: number[]) => room('x', '', '', ends).walls.slice(0, 1);

  it('keeps a room, and what is in it, behind a wall that is left out', async () => {
    const objects = [thing('sofa', [2, 0, 0.6]), thing('fridge', [6, 0, 0.5])];
    const { scene, report } = await convert({ ...plan(den, kitchen), walls: outer, objects });
    expect(report).toMatchObject({
      rooms: ['living_room', 'kitchen'],
      counts: { joins: 1, mapped: 2, dropped: 0 },
      notes: [],
    });
    expect(unreached(scene)).toEqual([]);
  });

  it.each([
    ['half of it', wallOf(4, 0, 4, 1.5), [[1.5, 4]]],
    [
      'its middle',
      wallOf(4, 2.5, 4, 1.5),
      [
        [0, 1.5],
        [2.5, 4],
      ],
    ],
    ['one side of it', wallOf(4, 4, 4, 0), []],
    ['nearly all of it, a little aside', wallOf(4.05, 0.1, 4.05, 3.9), []],
  ])(
    'opens a shared edge only where no wall stands, with a wall along %s',
    async (_, inner, spans) => {
      const files = houseFiles({ ...plan(den, kitchen), walls: [...outer, ...inner] });
      const { file } = await importHouse({ id: 'home', ...files });
      expect(file.joins.map(({ from, to }) => [from[1], to[1]])).toEqual(spans);
    },
  );

  it('is chosen from an array by its index', async () => {
    const cell = plan(room('a', 'Kitchen', '', [0, 0, 2, 0, 2, 2, 0, 2, 0, 0]));
    const { report } = await convert([cell, passage]);
    expect(report).toMatchObject({
      rooms: ['kitchen'],
      notes: [expect.stringContaining('first of')],
    });
    expect((await convert([cell, passage], 1)).report.rooms).toHaveLength(2);
    await expect(convert([cell, passage], 2)).rejects.toThrow('holds houses 0 to 1');
  });

  const square = room('a', 'Kitchen', '', [0, 0, 2, 0, 2, 2, 0, 2]);
  it('has whole turns taken off its angles', async () => {
    const turned = async (yaw: number) =>
      (await convert({ ...plan(square), objects: [thing('chair', [1, 0, 0.4], yaw)] })).scene;
    expect(await turned(1e308)).toEqual(await turned(1e308 % 360));
  });

  it.each([
    ['an empty array', [], DATABASE, /holds no house/],
    [
      'the database for a house',
      DATABASE,
      DATABASE,
      /not a ProcTHOR house[^]*rooms: This field is missing/,
    ],
    ['a house for the database', COTTAGE, COTTAGE, /not ProcTHOR's asset database[^]*And \d+ more/],
    ['another database', COTTAGE, {}, /none of this house's assets, such as "sofa"/],
    [
      'a door in no wall',
      [{ ...passage, doors: [hole('x', 'z 9', [0, 1])] }],
      DATABASE,
      /house.json:\d+:\d+: \[0\].doors\[0\].wall0: There is no wall "z 9"/,
    ],
    [
      'a hole past its wall',
      { ...passage, windows: [hole('x', 'a 0', [8, 9])] },
      DATABASE,
      /beyond the end of its wall/,
    ],
    [
      'a flat room',
      plan(room('a', 'Kitchen', '', [0, 0, 1, 0, 2, 0])),
      DATABASE,
      /encloses no room/,
    ],
    ['rooms that overlap', plan(square, square), DATABASE, /overlaps rooms\[1\]/],
    [
      'centimetres',
      plan(room('a', 'Kitchen', '', [0, 0, 400, 0, 400, 300])),
      DATABASE,
      /floorPolygon\[1\].x: Expected at most/,
    ],
    [
      'endless doors',
      { ...passage, doors: Array(501).fill(hole('x', 'a 0', [0, 1])) },
      DATABASE,
      /house.json:\d+:\d+: doors: Expected at most/,
    ],
    [
      'endless values',
      { ...passage, objects: Array(500_000).fill(0) },
      DATABASE,
      /house.json:1:1: It holds more than 500,000 values/,
    ],
    [
      'a counter of a thousand kilometres',
      COTTAGE,
      { CounterTop: [{ assetId: 'top_L_1', boundingBox: { x: 1e6, y: 1, z: 1 } }] },
      /CounterTop\[0\].boundingBox.x: Expected at most/,
    ],
    [
      'a room full of pianos',
      {
        ...plan(square),
        objects: Array.from({ length: 1000 }, (_, n) => ({
          ...thing('piano', [1, 0, 1]),
          id: `piano ${n}`,
        })),
      },
      DATABASE,
      /house.json cannot be made into a scene[^]*The kitchen is overcrowded: more than 20/,
    ],
  ])('is refused for %s', async (_, house, database, message) => {
    const attempt = importHouse({ id: 'home', ...houseFiles(house, database) });
    await expect(attempt).rejects.toThrow(InputError);
    await expect(attempt).rejects.toThrow(message);
  });
});
