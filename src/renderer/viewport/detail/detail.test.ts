import { Box3, Color, SRGBColorSpace, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { ASSETS } from '../../../sim/catalogue/assets';
import { CLASS_NAMES, classTraits } from '../../../sim/catalogue/classes';
import { MATERIALS, type MaterialName } from '../../../sim/catalogue/materials';
import { flatParts } from '../../../sim/catalogue/model';
import { sizeOf } from '../../../sim/scene/bounds';
import { boundsOf } from '../../../sim/scene/colliders';
import { outerBounds, resize } from '../../../sim/scene/resize';
import type { Flags, SceneObject } from '../../../sim/scene/scene';
import { surfacesOf, TINT, type MeshSurface } from '../mesh-part';
import { detailedSurfaces, DETAILS } from '.';
import { boundsOfSurfaces } from './sketch';

/** Every style of every class, with its parts, as it is and as an imported house may stretch and raise it. */
const objectsIn = (finish?: MaterialName) =>
  Object.entries(ASSETS).flatMap(([name, offered]) =>
    Object.entries(typeof offered === 'function' ? { plain: offered } : offered).flatMap(
      ([style, asset]) => {
        const natural = asset({ ceiling: 2.6, finish });
        const [width, height, depth] = sizeOf(outerBounds(natural));
        const stretched = resize(natural, [width * 1.15, height * 0.9, depth * 0.7], 0.4);
        return Object.entries({ natural, stretched }).flatMap(([size, model]) =>
          [{ ...model, class: name }, ...flatParts(model)].map(({ class: own, pieces }) => ({
            title: `${own} of a ${size} ${style} ${name}`,
            object: {
              class: own,
              primitives: pieces,
              bounds: boundsOf(pieces),
              position: [1, 0, 2],
            } as unknown as SceneObject,
          })),
        );
      },
    ),
  );
const solidsOf = (surfaces: MeshSurface[]) =>
  new Set(surfaces.map(({ geometry }) => geometry)).size;

const drawn = objectsIn().map((each) => ({
  ...each,
  surfaces: detailedSurfaces(each.object, MATERIALS),
}));

const shown = (surfaces: MeshSurface[], flags: Flags) =>
  surfaces.filter(({ isShown }) => isShown?.(flags) ?? true);

describe('the detail of an object', () => {
  it('is for a class', () => {
    expect([...DETAILS.keys()].filter((name) => !CLASS_NAMES.includes(name))).toEqual([]);
  });

  it('changes some style of its class', () => {
    const triangles = (surfaces: MeshSurface[]) =>
      surfaces.map(({ geometry }) => geometry.index?.count).join();
    const changed = drawn.filter(
      ({ object, surfaces }) =>
        triangles(surfaces) !== triangles(surfacesOf(object.primitives, MATERIALS)) ||
        surfaces.some(({ geometry }) => geometry.hasAttribute(TINT)),
    );
    expect(new Set(changed.map(({ object }) => object.class))).toEqual(new Set(DETAILS.keys()));
  });

  it.each(['porcelain', 'paper', 'leaf', 'brass', 'linen'] as const)(
    'has the same parts in a finish of %s, which some style has a part of',
    (finish) => {
      const other = objectsIn(finish).filter(
        ({ object }, index) =>
          DETAILS.has(object.class) &&
          solidsOf(detailedSurfaces(object, MATERIALS)) !== solidsOf(drawn[index]?.surfaces ?? []),
      );
      expect(other.map(({ title }) => title)).toEqual([]);
    },
  );

  it('fills the box of its primitives to 2.5 cm, so that the picture agrees with sight', () => {
    const astray = drawn.filter(({ object, surfaces }) => {
      const own = boundsOfSurfaces(shown(surfaces, {}));
      const plain = boundsOfSurfaces(shown(surfacesOf(object.primitives, MATERIALS), {}));
      const stated = new Box3().setFromArray([...object.bounds.min, ...object.bounds.max]);
      const slack = new Vector3().setScalar(0.025);
      return (
        !stated.expandByVector(slack).containsBox(own) ||
        !own.expandByVector(slack).containsBox(plain)
      );
    });
    expect(astray.map(({ title }) => title)).toEqual([]);
  });

  it('has indexed geometries with a number for everything that a batch reads', () => {
    const isWhole = ({ geometry }: MeshSurface) =>
      geometry.index !== null &&
      ['position', 'normal', 'uv'].every((name) => geometry.hasAttribute(name)) &&
      Object.values(geometry.attributes).every(({ array }) => array.every(Number.isFinite));
    expect(
      drawn.filter(({ surfaces }) => !surfaces.every(isWhole)).map(({ title }) => title),
    ).toEqual([]);
  });

  // A lamp shows its state by lighting the room.
  it.each(['is_on', 'is_filled'] as const)('shows %s by a strong colour or a picture', (flag) => {
    const isStriking = ({ material, geometry }: MeshSurface) => {
      const { r, g, b } = new Color(material.color).getRGB(new Color(), SRGBColorSpace);
      return Math.max(r, g, b) - Math.min(r, g, b) > 0.4 || geometry.hasAttribute(TINT);
    };
    const stateful = drawn.filter(
      ({ object }) => flag in classTraits(object.class).flags && !object.class.endsWith('_lamp'),
    );
    const unchanged = stateful.filter(({ surfaces }) => {
      const before = new Set(shown(surfaces, {}));
      return !shown(surfaces, { [flag]: true }).some(
        (surface) => !before.has(surface) && isStriking(surface),
      );
    });
    expect(stateful.length).toBeGreaterThan(10);
    expect(unchanged.map(({ title }) => title)).toEqual([]);
  });
});
