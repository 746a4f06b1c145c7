/**
 * A resolved scene: plain JSON with everything that simulating and drawing need. Runs freeze it, so
 * nothing that reads a `Scene` may consult the catalogue.
 */
import type { Polygon } from '../geometry/polygon';
import type { Pose } from '../geometry/pose';
import type { Point, Vec3 } from '../geometry/vector';
import type { Bounds, Collider, Material, Primitive } from './shape';

/** The seven types of the paper's Table 9. */
export const AFFORDANCES = [
  'door/container',
  'switch',
  'pickup',
  'surface',
  'fluid_source',
  'container_fluid',
  'anchor',
] as const;
export type Affordance = (typeof AFFORDANCES)[number];

export const FLAGS = ['is_open', 'is_on', 'is_filled'] as const;
export type Flag = (typeof FLAGS)[number];

/** An object has a flag exactly when it can change: a faucet has `is_on`, and a pitcher has not. */
export type Flags = { readonly [flag in Flag]?: boolean };

/** How a part moves when it opens, in its own frame. Its shapes are given closed. */
export type Joint =
  | {
      readonly kind: 'hinge';
      readonly axis: 'x' | 'y' | 'z';
      readonly pivot: Vec3;
      readonly degrees: number;
    }
  | { readonly kind: 'slide'; readonly offset: Vec3 };

/** The level rectangle that things rest on, in the object's frame. */
export interface Surface {
  readonly centre: Vec3;
  readonly size: Point;
}

/**
 * Shapes are in the object's own frame: the origin is under its middle, and its front faces +z.
 * A part has the same `position` and `yaw` as its whole.
 */
export interface SceneObject {
  readonly id: string;
  readonly class: string;
  readonly affordance: Affordance;
  /** It can be picked up. A portable object has no parts, joint or surface. */
  readonly portable: boolean;
  /** Liquid can be poured away into it, as into a sink. */
  readonly drains?: true;
  /** The room that it starts in. */
  readonly room: string;
  /** The surface that it starts on, or null on a floor, wall or ceiling, and for a part. */
  readonly parent: string | null;
  readonly partOf: string | null;
  /** For a surface: the door or drawer that hides it, and what rests on it, while closed. */
  readonly enclosedBy?: string;
  /** For the surface in a drawer, and scenery on that: the drawer whose slide it follows. */
  readonly movesWith?: string;
  readonly position: Vec3;
  readonly yaw: number;
  readonly primitives: readonly Primitive[];
  /** Derived from the primitives. Never empty. */
  readonly colliders: readonly Collider[];
  /** Around its own primitives, closed, without its parts or anything `shownWhen`. */
  readonly bounds: Bounds;
  readonly joint?: Joint;
  /** Present exactly when the affordance is `surface`. */
  readonly surface?: Surface;
  /** The light that it gives while on. An intensity of 1 is a ceiling lamp's. */
  readonly light?: { readonly position: Vec3; readonly color: string; readonly intensity: number };
  readonly state: Flags;
}

export interface Room {
  readonly id: string;
  /** Along the middle of its walls, so that neighbouring rooms share an edge. */
  readonly polygon: Polygon;
  readonly adjacent: readonly string[];
  /** Where `move_to_room` ends. */
  readonly entry: Pose;
  /** Keys of `Scene.materials`. */
  readonly floor: string;
  readonly ceiling: string;
}

/** One room's side of one edge, in world coordinates, with its skirting, frames and windows. */
export interface Wall {
  readonly room: string;
  readonly from: Point;
  readonly to: Point;
  /** The unit vector that points into the room. */
  readonly inward: Point;
  readonly openings: readonly {
    /** An open-plan join is a doorway too. */
    readonly kind: 'doorway' | 'window';
    readonly from: Point;
    readonly to: Point;
  }[];
  readonly primitives: readonly Primitive[];
  readonly colliders: readonly Collider[];
}

export interface Scene {
  readonly id: string;
  /** From the floor, at y = 0, to the ceiling. */
  readonly height: number;
  /** The room in which an episode starts unless its task names another. */
  readonly start: string;
  /** Where in that room, if not at its entry. */
  readonly startPose?: Pose;
  readonly rooms: readonly Room[];
  readonly walls: readonly Wall[];
  readonly objects: readonly SceneObject[];
  readonly materials: Readonly<Record<string, Material>>;
}
