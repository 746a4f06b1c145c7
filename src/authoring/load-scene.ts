import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ContentError, InputError, type Fault } from '../base/errors';
import { SCENES_FOLDER } from '../host/paths';
import { standingPoint } from '../sim/geometry/vector';
import { resolveScene } from '../sim/scene/resolve';
import type { Scene } from '../sim/scene/scene';
import { isOnFloor } from '../sim/world/floor';
import { readForm, SCENE_FORM } from './file-forms';
import { readJson, refusalOf } from './json-document';
import { pathFrom, readText, shippedIn } from './text-file';

/** Each file's latest content, so that an edited file is built again, and an unchanged one is not. */
const built = new Map<string, { readonly content: string; readonly scene: Scene }>();

let shipped: readonly string[] | undefined;

function shippedScenes(): readonly string[] {
  return (shipped ??= shippedIn(SCENES_FOLDER));
}

/** A shipped scene's file, or the first of these folders' files that exists. */
export function findScene(name: string, folders: readonly string[]): string | undefined {
  if (shippedScenes().includes(name)) return join(SCENES_FOLDER, `${name}.json`);
  return folders.map((folder) => pathFrom(folder, name)).find((file) => existsSync(file));
}

export function noSuchScene(name: string): string {
  return `"${name}" is neither a scene file nor one of ${shippedScenes().join(', ')}.`;
}

/** A scene's file, from a shipped apartment's name or a path from the working folder. */
export function requireScene(name: string): string {
  const file = findScene(name, ['.']);
  if (!file) throw new InputError(noSuchScene(name));
  return file;
}

export function sceneReference(name: string, file: string): string {
  return shippedScenes().includes(name) ? name : file;
}

/** Throws a `ContentError` with every fault of a scene file's value. */
export function build(value: unknown): Scene {
  const faults: Fault[] = [];
  const file = readForm(SCENE_FORM, value, faults);
  // Through JSON, which has no negative zero, so that it is the very scene that a run stores.
  const scene = file && (JSON.parse(JSON.stringify(resolveScene(file))) as Scene);
  scene?.rooms.forEach((room, index) => {
    if (isOnFloor(scene, standingPoint(room.entry))) return;
    const message = `The agent cannot stand here, or cannot walk here from the ${scene.start}.`;
    faults.push({ path: ['rooms', index, 'entry'], message });
  });
  if (scene?.startPose && !isOnFloor(scene, standingPoint(scene.startPose))) {
    faults.push({ path: ['startAt'], message: 'The agent cannot stand here, or is shut in.' });
  }
  if (!scene || faults.length > 0) throw new ContentError(faults);
  return scene;
}

export function loadScene(file: string): Scene {
  const content = readText(file);
  const known = built.get(file);
  if (known?.content === content) return known.scene;
  const document = readJson(file, content);
  try {
    const scene = build(document.value);
    built.set(file, { content, scene });
    return scene;
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw refusalOf(error.faults, document.explain);
  }
}
