import type { Transform } from '../geometry/transform';
import type { Vec3 } from '../geometry/vector';

/** Boxes, cylinders and ellipsoids are centred on their position. The rest are drawn from it. */
export type Shape =
  | { readonly kind: 'box'; readonly size: Vec3; readonly cornerRadius?: number }
  | {
      readonly kind: 'cylinder';
      readonly radius: number;
      readonly topRadius?: number;
      readonly height: number;
    }
  | { readonly kind: 'ellipsoid'; readonly radii: Vec3 }
  /** A profile of `[radius, y]` pairs, spun about the y axis. */
  | { readonly kind: 'lathe'; readonly profile: readonly (readonly [number, number])[] }
  /** A round bar along a smooth curve through the path's points. */
  | { readonly kind: 'tube'; readonly path: readonly Vec3[]; readonly radius: number };

export interface Primitive {
  readonly shape: Shape;
  readonly position: Vec3;
  /** Euler angles in degrees, as `fromEuler` reads them. */
  readonly rotation?: Vec3;
  /** A key of `Scene.materials`. */
  readonly material: string;
  /** Takes the place of `material` while the object is on: a lit shade, a glowing screen. */
  readonly materialWhenOn?: string;
  /** Drawn only while this state holds: a tap's stream, the water in a cup. */
  readonly shownWhen?: 'is_on' | 'is_filled';
}

export type Texture = 'wood' | 'planks' | 'tile' | 'fabric' | 'stone' | 'brushed' | 'plaster';

export interface Material {
  /** sRGB, as `#rrggbb`. A texture modulates it. */
  readonly color: string;
  readonly roughness: number;
  readonly metalness?: number;
  readonly texture?: Texture;
  readonly opacity?: number;
  /** The strength with which it gives off its own colour. */
  readonly glow?: number;
}

/** An oriented box. */
export interface Collider extends Transform {
  readonly halfSize: Vec3;
  /** Glass stops the body and falling objects, but not a sight line. */
  readonly transparent?: true;
}

export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}
