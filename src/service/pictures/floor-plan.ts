/** The floor plan as a PNG, drawn without a browser or a GPU. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { furnitureOf, namePlace, planBox, planPoints } from '../../sim/scene/plan';
import type { Scene } from '../../sim/scene/scene';

const LONGER_SIDE = 768;

await initWasm(readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));

function escaped(text: string): string {
  return text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function drawing(scene: Scene): string {
  const shapes = [
    ...scene.rooms.map(
      ({ polygon }) => `<polygon points="${planPoints(polygon)}" fill="#f6f3ec"/>`,
    ),
    ...furnitureOf(scene).map(
      ({ outline }) => `<polygon points="${planPoints(outline)}" fill="#d5d2cb"/>`,
    ),
    ...scene.rooms.map(
      ({ polygon }) =>
        `<polygon points="${planPoints(polygon)}" stroke="#222" stroke-width="0.12"/>`,
    ),
    ...scene.walls
      .flatMap(({ openings }) => openings)
      .map(
        ({ kind, from, to }) =>
          `<polyline points="${planPoints([from, to])}" stroke="${kind === 'window' ? '#7db8ea' : '#f6f3ec'}" stroke-width="0.16"/>`,
      ),
    ...scene.rooms.map(({ id, polygon }) => {
      const [x, z] = namePlace(polygon);
      return `<text x="${x}" y="${0.12 - z}" font-size="0.34" text-anchor="middle" fill="#111">${escaped(id)}</text>`;
    }),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${planBox(scene).join(' ')}" fill="none">${shapes.join('')}</svg>`;
}

export function floorPlanPicture(scene: Scene): string {
  const [, , width, height] = planBox(scene);
  const renderer = new Resvg(drawing(scene), {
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
