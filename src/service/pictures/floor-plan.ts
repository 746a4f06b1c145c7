/** The floor plan as a PNG, drawn without a browser or a GPU. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { planBox } from '../../sim/scene/plan';
import { planPicture } from '../../sim/scene/plan-picture';
import type { Scene } from '../../sim/scene/scene';

const LONGER_SIDE = 768;

await initWasm(readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));

export function floorPlanPicture(scene: Scene): string {
  const [, , width, height] = planBox(scene);
  const renderer = new Resvg(planPicture(scene), {
    background: 'white',
    fitTo: { mode: width > height ? 'width' : 'height', value: LONGER_SIDE },
    font: { fontBuffers: [Buffer.from(font.slice(font.indexOf(',') + 1), 'base64')] },
  });
  const picture = renderer.render();
  const png = Buffer.from(picture.asPng());
  picture.free();
  renderer.free();
  return `data:image/png;base64,${png.toString('base64')}`;
}
