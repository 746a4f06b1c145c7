import { resolveScene } from '../scene/resolve';
import { sceneFileSchema } from '../scene/scene-file';

const files = import.meta.glob('../../../scenes/*.json', { eager: true, import: 'default' });

export const apartments = Object.values(files).map((file) =>
  resolveScene(sceneFileSchema.parse(file)),
);
