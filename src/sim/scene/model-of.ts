/** Finds the shapes that an entry of a scene file asks for. */
import { didYouMean } from '../../base/nearest-name';
import { ASSETS } from '../catalogue/assets';
import { classTraits, isClassName } from '../catalogue/classes';
import type { Model } from '../catalogue/model';
import { SCENERY } from '../catalogue/scenery';
import { resize } from './resize';
import type { ObjectEntry } from './scene-file';

/** The field of an entry that is at fault, and why. */
export type EntryFault = [field: string, message: string];

/** The fields of an entry that decide its shapes, leaving out its position. */
export type Appearance = Omit<ObjectEntry, 'on' | 'at' | 'yaw'>;

export function classOf({ id }: Pick<Appearance, 'id'>): string {
  return id.replace(/_\d+$/, '');
}

function styleOf<Style>(
  look: Appearance,
  styles: Readonly<Record<string, Style>>,
): Style | undefined {
  return Object.entries(styles).find(([style]) => style === (look.style ?? style))?.[1];
}

function noSuchStyle(name: string, styles: object): EntryFault {
  return ['style', `The styles of ${name} are ${Object.keys(styles).join(', ')}.`];
}

function standIn(look: Appearance): Model | EntryFault {
  const name = classOf(look);
  // Agents take a class's affordance from its name.
  if (isClassName(name)) return ['id', `"${name}" is a class, so scenery needs another name.`];
  if (!look.size) return ['size', 'Scenery needs a size.'];
  const draw = styleOf(look, SCENERY);
  if (!draw) return noSuchStyle('scenery', SCENERY);
  return { pieces: draw(look.finish ?? 'grey_plastic', look.size) };
}

function asset(look: Appearance, ceiling: number): Model | EntryFault {
  const name = classOf(look);
  const offered = isClassName(name) ? ASSETS[name] : undefined;
  if (!offered) {
    return isClassName(name)
      ? ['id', `"${name}" comes as a part of another object, and is not placed by itself.`]
      : ['id', `There is no class "${name}".${didYouMean(name, Object.keys(ASSETS))}`];
  }
  const styles = typeof offered === 'function' ? { plain: offered } : offered;
  return styleOf(look, styles)?.({ ...look, ceiling }) ?? noSuchStyle(name, styles);
}

/** `ceiling` is the ceiling's height above the object's origin. */
export function modelOf(look: Appearance, ceiling: number): Model | EntryFault {
  const { scenery, size, elevation } = look;
  const model = scenery ? standIn(look) : asset(look, ceiling);
  if (Array.isArray(model)) return model;
  if (elevation !== undefined && classTraits(classOf(look)).portable) {
    return ['elevation', 'What can be picked up rests on the floor or on a surface.'];
  }
  const fitted = scenery ? undefined : size;
  return fitted || elevation !== undefined ? resize(model, fitted, elevation) : model;
}
