/** The floor plan on a canvas, with an episode's walk. */
import { spoken } from '../../../analysis/diagnosis/remark';
import { memo } from '../../../base/memo';
import { clamp } from '../../../sim/geometry/angles';
import { extentOf } from '../../../sim/geometry/extent';
import { toWorld } from '../../../sim/geometry/transform';
import { onPlan, standingPoint, type Point, type Vec3 } from '../../../sim/geometry/vector';
import { centreOf } from '../../../sim/scene/bounds';
import { furnitureOf, GAZE_PATH, namePlace, planBox, planPoints } from '../../../sim/scene/plan';
import type { Scene } from '../../../sim/scene/scene';
import { findObject, frameOf } from '../../../sim/world/frames';
import { poseDuring } from '../../viewport/motion';
import { renderStateOf, type Frame } from '../frames';
import { fontOf, INK, type Box, type Sheet } from './sheet';
import type { Panel } from './storyboard';

const FLOOR = '#f7f7f9';
/** Below this many units of the layout to a metre, rooms' names would run into each other. */
const LEAST_SCALE_FOR_NAMES = 15;

function pathOf(line: readonly Point[], end = ''): Path2D {
  return new Path2D(line.length > 0 ? `M${planPoints(line)}${end}` : '');
}

const namesOf = memo((scene: Scene) =>
  scene.rooms.map(({ id, polygon }) => ({
    name: spoken(id),
    place: namePlace(polygon),
    span: extentOf(polygon).size[0],
  })),
);

/** The middle of an object. Null while it is held, and for what is no object. */
export function placeOf(scene: Scene, { state }: Frame, id: string | null): Vec3 | null {
  const object = findObject(scene, id);
  const frame = object && frameOf(scene, state.objects, object);
  return frame ? toWorld(frame, centreOf(object.bounds)) : null;
}

/** The agent is drawn where the panel has it or, if there are `stills`, their numbers are. */
export function drawPlan(
  sheet: Sheet,
  box: Box,
  scene: Scene,
  { reel, frame, share }: Pick<Panel, 'reel' | 'frame' | 'share'>,
  stills: readonly Frame[] = [],
): void {
  const { context } = sheet;
  const [left, top, width, height] = planBox(scene);
  // A filmstrip has room under the plan to name the blocker's object.
  const legend = stills.length > 0 ? 20 : 0;
  const scale = Math.min(box.width / width, (box.height - legend) / height);
  const originX = box.x + (box.width - width * scale) / 2 - left * scale;
  const originY = box.y + (box.height - legend - height * scale) / 2 - top * scale;
  const at = ([x, z]: Point): [number, number] => [originX + x * scale, originY - z * scale];
  const fill = (path: Path2D, fillStyle: string): void =>
    Object.assign(context, { fillStyle }).fill(path);
  const stroke = (path: Path2D, strokeStyle: string, lineWidth: number): void =>
    Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
  const badge = (x: number, y: number, length: number, radius: number, colour: string): void => {
    const path = new Path2D();
    path.roundRect(x - length / 2 - radius, y - radius, length + 2 * radius, 2 * radius, radius);
    stroke(path, INK.paper, 3);
    fill(path, colour);
  };
  const renderState = renderStateOf(reel, reel.frames, frame);
  const pose = poseDuring(renderState, share);

  sheet.within(box, 0, () => {
    context.translate(originX, originY);
    context.scale(scale, scale);
    context.lineJoin = 'round';
    for (const { polygon } of scene.rooms) fill(pathOf(polygon), FLOOR);
    for (const { outline } of furnitureOf(scene)) fill(pathOf(outline), '#dfe1e7');
    for (const { polygon } of scene.rooms) stroke(pathOf(polygon, 'Z'), INK.muted, 0.1);
    for (const { kind, from, to } of scene.walls.flatMap(({ openings }) => openings))
      stroke(pathOf([from, to]), kind === 'window' ? '#9cc8ee' : FLOOR, 0.14);
    stroke(pathOf(renderState.trail), `${reel.colour}80`, 0.08);
    stroke(pathOf(renderState.route), reel.colour, 0.1);
    if (stills.length > 0) return;
    context.translate(pose.x, -pose.z);
    context.rotate((pose.yaw * Math.PI) / 180);
    fill(new Path2D(GAZE_PATH), `${reel.colour}38`);
  });

  sheet.within(box, 0, () => {
    context.textAlign = 'center';
    context.lineJoin = 'round';
    const names = { size: Math.min(16, Math.max(10, scale * 0.5)), weight: 500 };
    const label = (text: string, x: number, y: number, fillStyle: string): void => {
      Object.assign(context, { font: fontOf(names), strokeStyle: FLOOR, lineWidth: 3, fillStyle });
      const half = context.measureText(text).width / 2 + 2;
      const middle = clamp(x, box.x + half, box.x + box.width - half);
      context.strokeText(text, middle, y);
      context.fillText(text, middle, y);
    };
    for (const { name, place, span } of scale < LEAST_SCALE_FOR_NAMES ? [] : namesOf(scene)) {
      const [x, y] = at(place);
      const lines = sheet.widthOf(name, names) > 0.9 * span * scale ? name.split(' ') : [name];
      lines.forEach((line, row) =>
        label(line, x, y + (row - (lines.length - 1) / 2) * names.size, INK.muted),
      );
    }
    if (stills.length === 0) badge(...at(standingPoint(pose)), 0, 5.5, reel.colour);

    // Stills that were taken close together share a pin.
    const pins: { x: number; y: number; text: string }[] = [];
    for (const { state, index } of stills) {
      const [x, y] = at(standingPoint(state.pose));
      const near = pins.find((pin) => Math.abs(pin.x - x) < 26 && Math.abs(pin.y - y) < 16);
      if (near) near.text += `, ${index}`;
      else pins.push({ x, y, text: String(index) });
    }
    const type = { size: 11, weight: 600 };
    for (const { x, y, text } of pins) {
      const [line = ''] = sheet.linesOf(text, { width: 90, height: 16 }, type);
      const length = Math.max(0, sheet.widthOf(line, type) - 8);
      const middle = clamp(x, box.x + length / 2 + 9, box.x + box.width - length / 2 - 9);
      badge(middle, y, length, 8, reel.colour);
      context.fillStyle = INK.paper;
      context.fillText(line, middle, y + 0.5);
    }
    const object = reel.blocker?.object ?? null;
    const needed = placeOf(scene, frame, object);
    if (!object || !needed) return;
    badge(...at(onPlan(needed)), 0, 4.5, INK.goal);
    if (legend === 0) return;
    const [length, foot] = [sheet.widthOf(object, names), box.y + box.height - legend / 2];
    badge(box.x + 10, foot, 0, 4.5, INK.goal);
    label(object, box.x + 20 + length / 2, foot, INK.blocker);
  });
}
