import * as THREE from 'three';
import { MIRROR } from '../../src/renderer/viewport/cameras';
import { Daylight } from '../../src/renderer/viewport/daylight';

const renderer = new THREE.WebGLRenderer({ antialias: true });
const stage = new THREE.Scene();
stage.background = new THREE.Color('#dfe2e7');

export interface Exposure {
  readonly subject: THREE.Object3D;
  readonly camera: THREE.PerspectiveCamera;
  readonly focus: THREE.Vector3Tuple;
  readonly span: number;
  readonly caption: string;
}

/** Lays pictures out in rows, each drawn as the replay would draw it and with its caption under it. */
export function sheet(
  columns: number,
  [width, height]: [number, number],
  cells: readonly (() => Exposure)[],
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = columns * width;
  canvas.height = Math.ceil(cells.length / columns) * height;
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser cannot draw.');
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { fillStyle: '#1c1e24', font: '13px sans-serif', textAlign: 'center' });
  renderer.setSize(width, height);

  cells.forEach((cell, index) => {
    const { subject, camera, focus, span, caption } = cell();
    const mirror = new THREE.Group().add(subject);
    mirror.scale.set(...MIRROR);
    const daylight = new Daylight(focus, span);
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    renderer.render(stage.clear().add(mirror, daylight), camera);
    daylight.release();

    const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
    pen.drawImage(renderer.domElement, x, y);
    pen.fillText(caption, x + width / 2, y + height - 6);
  });
  return canvas;
}
