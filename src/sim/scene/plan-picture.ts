import type { Pose } from '../geometry/pose';
import { furnitureOf, GAZE_PATH, namePlace, planBox, planPoints } from './plan';
import type { Scene } from './scene';

export function escapeXml(text: string): string {
  return text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The floor plan as an SVG document, with the agent in it if a pose is given. */
export function planPicture(scene: Scene, pose?: Pose): string {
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
      return `<text x="${x}" y="${0.12 - z}" font-size="0.34" text-anchor="middle" fill="#111">${escapeXml(id)}</text>`;
    }),
    pose
      ? `<g transform="translate(${pose.x} ${-pose.z}) rotate(${pose.yaw})" fill="#525ad9"><path d="${GAZE_PATH}" opacity="0.25"/><circle r="0.26"/></g>`
      : '',
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${planBox(scene).join(' ')}" fill="none">${shapes.join('')}</svg>`;
}
