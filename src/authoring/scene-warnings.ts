import { overlapsIn } from '../sim/scene/overlaps';
import { FILE_LIMITS } from './file-limits';
import { readJson } from './json-document';
import { loadScene } from './load-scene';

/** What is likely a mistake in a scene file, but does not keep it from being played. A line for each. */
export function sceneWarnings(file: string): string[] {
  const scene = loadScene(file);
  const { explain } = readJson(file);
  const listed = scene.objects.filter(({ partOf }) => !partOf).map(({ id }) => id);
  const warnings: string[] = [];
  for (const { object, other } of overlapsIn(scene)) {
    const message = `${object} overlaps ${other ?? 'a wall'}.`;
    const path = ['objects', listed.indexOf(object), 'at'];
    if (warnings.push(explain({ path, message })) === FILE_LIMITS.faults) break;
  }
  return warnings;
}
