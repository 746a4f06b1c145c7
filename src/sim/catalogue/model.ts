import type { Joint, SceneObject, Surface } from '../scene/scene';
import type { ClassName } from './classes';
import type { MaterialName } from './materials';
import type { Piece } from './pieces';

/** An object's shapes and moving parts, in its own frame: origin under its middle, front to +z. */
export interface Model {
  readonly pieces: readonly Piece[];
  readonly joint?: Joint;
  readonly surface?: Surface;
  readonly light?: NonNullable<SceneObject['light']>;
  readonly parts?: readonly Part[];
}

/** A piece of furniture's door, drawer or shelf. It is an object with an id of its own. */
export interface Part extends Model {
  readonly class: ClassName;
  /** The surfaces that it hides while closed. A sliding part carries them with it. */
  readonly encloses?: readonly Part[];
}

/** Every part, each followed by what it encloses. This is the order in which they are numbered. */
export function flatParts({ parts = [] }: Pick<Model, 'parts'>): Part[] {
  return parts.flatMap((part) => [part, ...flatParts({ parts: part.encloses ?? [] })]);
}

/** What a scene file may choose for an object. An asset ignores what it has no use for. */
export interface AssetOptions {
  readonly finish?: MaterialName | undefined;
  readonly width?: number | undefined;
  readonly depth?: number | undefined;
  /** The ceiling's height above the object's origin. */
  readonly ceiling: number;
}

export type Asset = (options: AssetOptions) => Model;

/** A class has one asset, or several by the name of their style. The first is its usual one. */
export type Assets = { readonly [name in ClassName]?: Asset | Readonly<Record<string, Asset>> };

/** A surface of this width and depth at this height, `z` from the middle. */
export function level(width: number, depth: number, height: number, z = 0): Surface {
  return { centre: [0, height, z], size: [width, depth] };
}
