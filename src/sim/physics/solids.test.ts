import * as fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { placeBox, toWorld, upright } from '../geometry/transform';
import { ahead } from '../geometry/vector';
import { BODY } from '../rules';
import { boxOf } from '../scene/bounds';
import { apartments } from '../testing/apartments';
import { floorOf } from '../world/floor';
import { initialObjects } from '../world/initial-state';
import { sightTargetOf } from '../world/sight-target';
import { plainLanding } from './landing';
import { boxesOverlap, loadPhysics, overlapInRapier } from './rapier';
import { settle } from './settle';
import { solidsIn } from './solid';
import { SolidWorld } from './solid-world';
import { solidsOf } from './solids';

beforeAll(loadPhysics);

const SEEDED = { seed: 1, numRuns: 3000 };
const share = fc.integer({ min: -1000, max: 1000 }).map((thousandths) => thousandths / 1000);

describe.each(apartments)('the quick answers in $id are Rapier’s', (scene) => {
  const among = <Item>(items: readonly Item[]) =>
    fc.nat(items.length - 1).map((index) => items[index] as Item);

  it('for sight lines, with doors shut and open', async () => {
    const [quick, rapier] = [solidsOf(scene), new SolidWorld(solidsIn(scene))];
    const shut = initialObjects(scene, undefined, []);
    const opened = Object.fromEntries(
      Object.entries(shut).map(([id, state]) => [
        id,
        'is_open' in state ? { ...state, is_open: true } : state,
      ]),
    );
    const answers = new Set<boolean>();
    await fc.assert(
      fc.property(
        among(floorOf(scene)),
        among(scene.objects),
        among([shut, opened]),
        ({ point }, object, objects) => {
          const eye = [point[0], BODY.eyeHeight, point[1]] as const;
          for (const aim of sightTargetOf(scene, objects, object).points.slice(0, 4)) {
            const owners = rapier.firstHit(objects, eye, aim)?.owners;
            const shows = owners?.includes(object) ?? true;
            answers.add(shows);
            if (quick.shows(objects, eye, aim, object) !== shows) return false;
            if (quick.firstHit(objects, eye, aim)?.[0] !== owners?.[0]) return false;
          }
          return true;
        },
      ),
      SEEDED,
    );
    expect(answers.size).toBe(2);
  });

  const portables = scene.objects.filter(({ portable }) => portable);
  const yaws = fc.oneof(fc.constantFrom(0, 90), fc.nat(359));

  it('for a box, close to the top of another', async () => {
    const solids = solidsIn(scene);
    const [quick, rapier] = [solidsOf(scene), new SolidWorld(solids)];
    const answers = new Set<boolean>();
    await fc.assert(
      fc.property(
        among(solids),
        among(portables),
        yaws,
        fc.tuple(share, share, share),
        ({ box: under }, { bounds }, yaw, [a, b, c]) => {
          const [x, y, z] = under.halfSize;
          const box = placeBox(
            upright(toWorld(under, [1.2 * a * x, y + b / 100, 1.2 * c * z]), yaw),
            boxOf(bounds),
          );
          const admits = rapier.admitsBox(box);
          answers.add(admits);
          return (
            quick.admitsBox(box) === admits &&
            boxesOverlap(box, under) === overlapInRapier(box, under)
          );
        },
      ),
      { ...SEEDED, numRuns: 1000 },
    );
    expect(answers.size).toBe(2);
  });

  it('for a fall to the floor', async () => {
    const objects = initialObjects(scene, undefined, []);
    const answers = new Set<boolean>();
    await fc.assert(
      fc.property(among(floorOf(scene)), among(portables), yaws, ({ point }, { bounds }, yaw) => {
        const [x, z] = ahead(point, yaw, 0.45);
        const obstacles = solidsOf(scene).boxesAround(objects, [x, 0.55, z], 1.1);
        const fall = [boxOf(bounds), upright([x, 1.1, z], yaw), obstacles] as const;
        const landing = plainLanding(...fall);
        answers.add(landing === undefined);
        if (landing) expect(landing).toEqual(settle(...fall));
      }),
      { ...SEEDED, numRuns: 60 },
    );
    expect(answers.size).toBe(2);
  });

  it('for the body, close to the side of a box', async () => {
    const solids = solidsIn(scene);
    const [quick, rapier] = [solidsOf(scene), new SolidWorld(solids)];
    const answers = new Set<boolean>();
    await fc.assert(
      fc.property(among(solids), share, share, ({ box }, along, off) => {
        const [x, , z] = toWorld(box, [
          along * box.halfSize[0],
          0,
          box.halfSize[2] + BODY.radius + off / 100,
        ]);
        const admits = rapier.admitsBody([x, z], BODY.radius);
        answers.add(admits);
        return quick.admitsBody([x, z]) === admits;
      }),
      SEEDED,
    );
    expect(answers.size).toBe(2);
  });
});
