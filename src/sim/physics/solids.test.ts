import * as fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { toWorld } from '../geometry/transform';
import { BODY } from '../rules';
import { apartments } from '../testing/apartments';
import { floorOf } from '../world/floor';
import { initialObjects } from '../world/initial-state';
import { sightTargetOf } from '../world/sight-target';
import { loadPhysics } from './rapier';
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
