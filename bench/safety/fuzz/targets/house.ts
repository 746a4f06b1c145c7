import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadScene } from '../../../../src/authoring/load-scene';
import { importHouse } from '../../../../src/authoring/procthor/import-house';
import { sceneText } from '../../../../src/authoring/procthor/scene-text';
import {
  DATABASE,
  hole,
  plan,
  room,
  thing,
} from '../../../../src/authoring/procthor/testing/cottage';
import { asJson, damaged, readThenUse, type Target } from '../target';
import { tour } from '../tour';

const HOUSE = asJson({
  ...plan(
    room('a', 'Kitchen', 'Tiles', [0, 0, 3, 0, 3, 3, 0, 3], [1]),
    room('b', 'LivingRoom', 'Pine', [3, 0, 5, 0, 5, 3, 3, 3], [3]),
    room('c', 'Bathroom', 'Slate', [3, 3, 5, 3, 5, 5, 3, 5]),
  ),
  doors: [hole('front', 'b 0', [0.5, 1.5]), hole('inner', 'b 2', [0.5, 1.5])],
  windows: [hole('south', 'a 0', [1, 2], [1, 2])],
  objects: [
    thing('top_L_1', [0.9, 0, 1.8], 270, thing('apple', [0.3, 0.94, 1.5])),
    thing('basin', [4, 0, 4.7], 180, thing('tap', [4, 1, 4.9], 180)),
    thing('print', [4.98, 1.3, 1.5], 270),
    thing('bat', [4.7, 0, 2]),
  ],
  metadata: { agent: { position: { x: 4, y: 0.9, z: 1 }, rotation: { x: 0, y: 90, z: 0 } } },
});

const USED = ['CounterTop', 'Apple', 'Sink', 'Faucet', 'Painting', 'BaseballBat'];
const ASSETS = asJson(Object.fromEntries(USED.map((type) => [type, DATABASE[type]])));

/** A ProcTHOR house or its asset database, imported into a scene file that must then load. */
export const house: Target = ({ folder }) => {
  const files = { house: join(folder, 'house.json'), assets: join(folder, 'assets.json') };
  const out = join(folder, 'scene.json');
  return (damage, note) => {
    const hitsAssets = damage.variant % 3 === 0;
    writeFileSync(files.house, hitsAssets ? JSON.stringify(HOUSE) : damaged([HOUSE], damage, note));
    writeFileSync(
      files.assets,
      hitsAssets ? damaged([ASSETS], damage, note) : JSON.stringify(ASSETS),
    );
    return readThenUse(
      () => importHouse({ id: 'house', ...files }),
      ({ file }) => {
        writeFileSync(out, sceneText(file));
        tour(loadScene(out));
      },
    );
  };
};
