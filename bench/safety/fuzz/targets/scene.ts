import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadScene } from '../../../../src/authoring/load-scene';
import { SCENES_FOLDER } from '../../../../src/host/paths';
import { FLAT } from '../flat';
import type { Json } from '../oddities';
import { damaged, readDocument, readThenUse, type Target } from '../target';
import { tour } from '../tour';

export const scene: Target = ({ folder }) => {
  const file = join(folder, 'scene.json');
  const scenes = [
    ...Array<Json>(15).fill(FLAT),
    readDocument(join(SCENES_FOLDER, 'apartment_1.json')),
  ];
  return (damage, note) => {
    writeFileSync(file, damaged(scenes, damage, note));
    return readThenUse(() => loadScene(file), tour);
  };
};
