import type { SceneFile } from '../../sim/scene/scene-file';

/** A scene file's JSON with a line for each room, opening and object, so that it can be edited. */
export function sceneText({
  rooms,
  doorways,
  joins,
  windows,
  objects,
  ...head
}: SceneFile): string {
  const fields = Object.entries({ ...head, rooms, doorways, joins, windows, objects }).map(
    ([key, value]) => {
      const lines = Array.isArray(value) ? value.map((each) => `    ${JSON.stringify(each)}`) : [];
      return `  "${key}": ${lines.length > 0 ? `[\n${lines.join(',\n')}\n  ]` : JSON.stringify(value)}`;
    },
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}
