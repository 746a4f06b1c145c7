import * as THREE from 'three';
import { onPlan, type Vec3 } from '../../../sim/geometry/vector';
import type { Scene } from '../../../sim/scene/scene';
import { roomAt } from '../../../sim/world/frames';
import { Apartment } from '../../viewport/apartment';
import { graphics } from '../../viewport/graphics';
import { Stage } from '../../viewport/stage';
import { renderStateOf } from '../frames';
import { drawPlan, placeOf } from './plan';
import { INK, leadingOf, Sheet, type Box } from './sheet';
import type { Panel, Reel } from './storyboard';

type Size = Pick<Box, 'width' | 'height'>;

/** An object, and where it is in the view. */
interface Mark {
  readonly id: string;
  readonly x: number;
  readonly y: number;
}

/** An episode's stage, and its last picture, which holds while the other of a pair moves on. */
interface Take {
  readonly stage: Stage;
  readonly camera: THREE.PerspectiveCamera;
  readonly picture: Sheet;
  moment: string;
  mark: Mark | null;
}

/** Where a point of the simulator is in the view. It is before the camera if `z` is between -1 and 1. */
function projected([x, y, z]: Vec3, camera: THREE.Camera, { width, height }: Size): THREE.Vector3 {
  const seen = new THREE.Vector3(x, y, -z).project(camera);
  return seen.set((width * (1 + seen.x)) / 2, (height * (1 - seen.y)) / 2, seen.z);
}

/** Crops the camera's picture so that the house fills what a card leaves open. */
function fitHouse(
  camera: THREE.PerspectiveCamera,
  scene: Scene,
  size: Size,
  covered: number,
): void {
  const { width, height } = size;
  const { min, max } = new THREE.Box3().setFromPoints(
    scene.rooms
      .flatMap(({ polygon }) => polygon)
      .flatMap(([x, z]) => [0, scene.height].map((y) => projected([x, y, z], camera, size))),
  );
  const open = height - covered;
  const crop = 1.06 * Math.max((max.x - min.x) / width, (max.y - min.y) / open);
  const [left, top] = [(min.x + max.x - crop * width) / 2, (min.y + max.y - crop * open) / 2];
  camera.setViewOffset(width, height, left, top, crop * width, crop * height);
}

/** Rings an object's place, and names it above the ring or, near the top, below. */
function drawCallout(
  sheet: Sheet,
  box: Box,
  x: number,
  y: number,
  colour: string,
  name = '',
): void {
  const { context } = sheet;
  const radius = Math.max(11, box.height / 24);
  const ring = new Path2D();
  ring.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, {
    strokeStyle: name ? INK.night : INK.paper,
    lineWidth: radius / 4.5,
  }).stroke(ring);
  Object.assign(context, { strokeStyle: colour, lineWidth: radius / 8 }).stroke(ring);
  if (!name) return;
  const type = { size: Math.max(12, Math.round(box.height / 28)), weight: 600, colour: INK.paper };
  const height = leadingOf(type) + 6;
  const width = Math.min(box.width - 8, Math.ceil(sheet.widthOf(name, type)) + 16);
  const left = THREE.MathUtils.clamp(x - width / 2, box.x + 4, box.x + box.width - width - 4);
  const above = y - radius - 6 - height;
  const top = above < box.y + 4 ? y + radius + 6 : above;
  sheet.fill({ x: left, y: top, width, height }, INK.night, 6);
  sheet.write(name, { x: left + 8, y: top + 3, width: width - 16, height }, type);
}

/** The 3D views of one film, from the viewport's own stage. Without WebGL, the floor plan takes their place. */
export class Views {
  readonly #scene: Scene;
  readonly #size: Size;
  readonly #scale: number;
  readonly #world = new THREE.Scene();
  readonly #takes = new Map<Reel, Take>();
  readonly #studio: { renderer: THREE.WebGLRenderer; apartment: Apartment } | undefined;

  constructor(scene: Scene, size: Size, scale: number) {
    this.#scene = scene;
    this.#size = size;
    this.#scale = scale;
    if (graphics() === 'none') return;
    const renderer = new THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
    renderer.setSize(Math.round(size.width * scale), Math.round(size.height * scale));
    this.#world.background = new THREE.Color(INK.backdrop);
    this.#studio = { renderer, apartment: new Apartment(scene) };
  }

  /** A card will hide the lowest `covered` of the box. The view makes way for it, and goes to the doll's house if it lacks the card's object. */
  draw(sheet: Sheet, box: Box, panel: Panel, covered = 0): void {
    const open = { ...box, height: box.height - covered };
    const take = this.#take(panel, covered);
    if (!take) {
      sheet.fill(box, INK.backdrop);
      drawPlan(sheet, open, this.#scene, panel);
      return;
    }
    sheet.context.drawImage(take.picture.canvas, box.x, box.y, box.width, box.height);

    if (!take.mark) return;
    const { reel, frame, note } = panel;
    const [x, y] = [box.x + take.mark.x, box.y + take.mark.y];
    if (note) drawCallout(sheet, box, x, y, INK.goal, take.mark.id);
    else drawCallout(sheet, box, x, y, frame.step?.ok ? reel.colour : INK.bad);
  }

  release(): void {
    for (const { stage } of this.#takes.values()) stage.release();
    this.#studio?.apartment.release();
    this.#studio?.renderer.dispose();
    this.#studio?.renderer.forceContextLoss();
  }

  /** Arranges the stage, and finds the blocker's object under a note, or else the action's target, if the camera has it. */
  #arrange({ stage, camera }: Take, panel: Panel, covered: number): Mark | null {
    const { reel, frame, share, note, camera: mode } = panel;
    const { width, height } = this.#size;
    camera.clearViewOffset();
    const renderState = { ...renderStateOf(reel, reel.frames, frame), colour: reel.colour };
    stage.show(renderState, share, mode, camera);
    camera.updateMatrixWorld();
    if (mode === 'dollhouse') fitHouse(camera, this.#scene, this.#size, covered);
    else camera.setViewOffset(width, height, 0, covered / 2, width, height);

    const id = note
      ? reel.blocker?.object
      : frame.visible.find((each) => each === frame.step?.target);
    const place = id && share === 1 && placeOf(this.#scene, frame, id);
    if (!place) return null;
    const isBehindWall =
      mode !== 'dollhouse' &&
      !frame.visible.includes(id) &&
      roomAt(this.#scene, onPlan(place)).id !== frame.room;
    const { x, y, z } = projected(place, camera, this.#size);
    const isInView = Math.abs(z) < 1 && x > 0 && x < width && y > 0 && y < height - covered;
    return isInView && !isBehindWall ? { id, x, y } : null;
  }

  #take(panel: Panel, covered: number): Take | undefined {
    const { reel, frame, share, note } = panel;
    if (!this.#studio) return undefined;
    const { renderer, apartment } = this.#studio;
    const { width, height } = this.#size;
    const take = this.#takes.get(reel) ?? {
      stage: new Stage(this.#scene, apartment),
      camera: new THREE.PerspectiveCamera(50, width / height, 0.08, 120),
      picture: new Sheet(width, height, this.#scale),
      moment: '',
      mark: null,
    };
    this.#takes.set(reel, take);
    const moment = [frame.index, share, note].join();
    if (take.moment === moment) return take;

    const { stage, camera, picture } = take;
    take.mark = this.#arrange(take, panel, covered);
    if (covered > 0 && !take.mark && placeOf(this.#scene, frame, reel.blocker?.object ?? null))
      take.mark = this.#arrange(take, { ...panel, camera: 'dollhouse' }, covered);
    renderer.render(this.#world.clear().add(stage), camera);
    if (renderer.getContext().isContextLost())
      throw new Error('The graphics driver has dropped the 3D view.');
    picture.context.drawImage(renderer.domElement, 0, 0, width, height);
    take.moment = moment;
    return take;
  }
}
