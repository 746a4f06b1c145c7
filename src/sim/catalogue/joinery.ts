/** Cupboards are hollow, so that what is put in one is hidden by real panels. */
import type { Vec3 } from '../geometry/vector';
import type { ClassName } from './classes';
import type { MaterialName } from './materials';
import type { Part } from './model';
import { bothSides, box, trim, tube, type Piece } from './pieces';

const PANEL = 0.02;

/** A space that is open at the front, by its outer size and the middle of its base. */
export interface Bay {
  readonly finish: MaterialName;
  readonly size: Vec3;
  readonly base: Vec3;
}

export function carcass({ finish, size: [width, height, depth], base: [x, y, z] }: Bay): Piece[] {
  const inner = width - 2 * PANEL;
  return [
    ...bothSides((side) =>
      box(finish, [PANEL, height, depth], [x + (side * (width - PANEL)) / 2, y, z]),
    ),
    box(finish, [inner, PANEL, depth], [x, y, z]),
    box(finish, [inner, PANEL, depth], [x, y + height - PANEL, z]),
    box(finish, [inner, height - 2 * PANEL, PANEL], [x, y + PANEL, z - (depth - PANEL) / 2]),
  ];
}

/** A board across the bay, with its underside `above` the bay's floor. */
export function shelf(name: ClassName, bay: Bay, above: number, finish = bay.finish): Part {
  const [width, , depth] = bay.size;
  const [x, y, z] = bay.base;
  const underside = y + PANEL + above;
  return {
    class: name,
    pieces: [box(finish, [width - 0.045, 0.012, depth - 0.04], [x, underside, z])],
    surface: { centre: [x, underside + 0.012, z], size: [width - 0.06, depth - 0.05] },
  };
}

function handle(from: Vec3, to: Vec3): Piece[] {
  const out = ([x, y, z]: Vec3): Vec3 => [x, y, z + 0.028];
  return [
    tube('iron', 0.007, out(from), out(to)),
    ...[from, to].map((end) => tube('iron', 0.005, end, out(end))),
  ];
}

function front({ finish, size: [width, height, depth], base: [x, y, z] }: Bay): Piece {
  return box(
    finish,
    [width - 0.004, height - 0.004, PANEL],
    [x, y + 0.002, z + (depth + PANEL) / 2],
  );
}

export interface DoorOptions {
  /** The side of the hinge, as -1 or 1, or its bottom edge. */
  readonly hinge: -1 | 1 | 'bottom';
  readonly encloses: readonly Part[];
  /** The material of a panel set in its face. */
  readonly inset?: MaterialName;
}

export function door(name: ClassName, bay: Bay, { hinge, encloses, inset }: DoorOptions): Part {
  const [width, height, depth] = bay.size;
  const [x, y, z] = bay.base;
  const face = z + depth / 2 + PANEL;
  const margin = Math.min(0.08, height / 6);
  const panel = inset
    ? [trim(box(inset, [width - 0.15, height - 2.4 * margin, 0.008], [x, y + margin, face]))]
    : [];
  const common = { class: name, encloses };

  if (hinge === 'bottom') {
    const grip = (side: number): Vec3 => [x + side * width * 0.4, y + height - 0.05, face];
    return {
      ...common,
      pieces: [front(bay), ...panel, ...handle(grip(-1), grip(1))],
      joint: { kind: 'hinge', axis: 'x', pivot: [x, y, face], degrees: 85 },
    };
  }
  const half = Math.min(0.16, height / 5);
  const middle = Math.min(Math.max(1.05, y + half + 0.05), y + height - half - 0.05);
  const grip = (rise: number): Vec3 => [x - hinge * (width / 2 - 0.04), middle + rise, face];
  return {
    ...common,
    pieces: [front(bay), ...panel, ...handle(grip(-half), grip(half))],
    joint: {
      kind: 'hinge',
      axis: 'y',
      pivot: [x + (hinge * width) / 2, 0, face],
      degrees: hinge * 95,
    },
  };
}

function pull({ size: [, height, depth], base: [x, y, z] }: Bay): Piece[] {
  const grip = (side: number): Vec3 => [x + side * 0.06, y + height / 2, z + depth / 2 + PANEL];
  return handle(grip(-1), grip(1));
}

export function drawer(bay: Bay): Part {
  const [width, height, depth] = bay.size;
  const [x, y, z] = bay.base;
  const slide = depth * 0.75;
  const wall = (side: number): Piece =>
    box(
      'birch',
      [0.01, height - 0.07, depth - 0.04],
      [x + side * (width / 2 - 0.03), y + 0.025, z + 0.02],
    );
  const interior: Part = {
    class: 'drawer_interior',
    pieces: [box('birch', [width - 0.07, 0.008, depth - 0.04], [x, y + 0.025, z + 0.02])],
    // Only the part that slides clear of the carcass can be used.
    surface: {
      centre: [x, y + 0.033, z + (depth - slide) / 2],
      size: [width - 0.09, slide - 0.04],
    },
  };
  return {
    class: 'drawer',
    pieces: [front(bay), ...bothSides(wall), ...pull(bay)],
    joint: { kind: 'slide', offset: [0, 0, slide] },
    encloses: [interior],
  };
}
