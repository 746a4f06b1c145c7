import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { loadPhysics } from '../../src/sim/physics/rapier';
import { resolveScene } from '../../src/sim/scene/resolve';
import { sceneFileSchema } from '../../src/sim/scene/scene-file';
import { apartments } from '../../src/sim/testing/apartments';
import type { Parts } from '../suite';
import { COCO, IMAGENET, type Labels } from './labels';
import { scoreText, type Model } from './score';
import { visit } from './visits';

/** PRISM_SCENES lists scene files to take the place of the five apartments. The pictures stay in `out/look`. */
export async function open(): Promise<Parts> {
  await loadPhysics();
  const scenes =
    process.env.PRISM_SCENES?.split(delimiter).map((file) =>
      resolveScene(sceneFileSchema.parse(JSON.parse(readFileSync(file, 'utf8')))),
    ) ?? apartments;
  const part = (model: Model, labels: Labels) => async (): Promise<string> => {
    const folder = join('out/look', model);
    return scoreText(model, labels, await visit(scenes, (each) => labels.has(each.class), folder));
  };
  return { detector: part('detector', COCO), classifier: part('classifier', IMAGENET) };
}
