import type { Material } from '../scene/shape';

const wood = (color: string): Material => ({ color, roughness: 0.55, texture: 'wood' });
const fabric = (color: string): Material => ({ color, roughness: 0.95, texture: 'fabric' });
const plaster = (color: string): Material => ({ color, roughness: 0.95, texture: 'plaster' });
const paint = (color: string): Material => ({ color, roughness: 0.5 });
const glaze = (color: string): Material => ({ color, roughness: 0.2 });
const lit = (color: string, glow: number): Material => ({ color, roughness: 0.6, glow });

export const MATERIALS = {
  oak: wood('#c79f6e'),
  walnut: wood('#7a5238'),
  birch: wood('#e0c8a2'),
  oak_floor: { color: '#c9a578', roughness: 0.6, texture: 'planks' },
  walnut_floor: { color: '#9b7452', roughness: 0.6, texture: 'planks' },
  sand_tile: { color: '#d9d0c1', roughness: 0.4, texture: 'tile' },
  slate_tile: { color: '#8c9aa1', roughness: 0.4, texture: 'tile' },
  white_tile: { color: '#e9eff0', roughness: 0.3, texture: 'tile' },
  marble: { color: '#efece6', roughness: 0.25, texture: 'stone' },
  white_plaster: plaster('#f3efe8'),
  clay_plaster: plaster('#ecd9c6'),
  sage_plaster: plaster('#d3dccb'),
  blue_plaster: plaster('#d2dde6'),
  linen: fabric('#e9e1d2'),
  cotton: fabric('#f7f5f0'),
  grey_wool: fabric('#8f949a'),
  teal_wool: fabric('#47757d'),
  navy_wool: fabric('#3d5173'),
  ochre_wool: fabric('#d6a243'),
  rust_wool: fabric('#b5603f'),
  sage_wool: fabric('#7f9678'),
  tan_leather: { color: '#a8683c', roughness: 0.45, texture: 'stone' },
  mint_paint: paint('#a9d3c5'),
  white_paint: paint('#f4f2ed'),
  sage_paint: paint('#8ba08a'),
  navy_paint: paint('#35485f'),
  red_paint: paint('#b83b32'),
  ochre_paint: paint('#dba844'),
  black_plastic: paint('#26282c'),
  grey_plastic: paint('#9da2a8'),
  terracotta: { color: '#b96f4c', roughness: 0.85 },
  crust: { color: '#b97c3e', roughness: 0.9 },
  leaf: { color: '#4c7d45', roughness: 0.6 },
  paper: { color: '#f8f4e8', roughness: 0.9 },
  porcelain: glaze('#fbfbf9'),
  blue_glaze: glaze('#4f7fb0'),
  red_glaze: glaze('#c4503f'),
  green_glaze: glaze('#2f5a3c'),
  steel: { color: '#c9cdd1', roughness: 0.38, metalness: 0.6, texture: 'brushed' },
  chrome: { color: '#dfe3e6', roughness: 0.15, metalness: 0.8 },
  brass: { color: '#c9a24d', roughness: 0.3, metalness: 0.7 },
  iron: { color: '#33353a', roughness: 0.5, metalness: 0.3 },
  mirror_glass: { color: '#cfe0e6', roughness: 0.05, metalness: 0.6 },
  dark_glass: glaze('#14171c'),
  clear_glass: { color: '#cfe6ee', roughness: 0.05, opacity: 0.38 },
  water: { color: '#58aee8', roughness: 0.05, opacity: 0.8 },
  daylight: lit('#dceeff', 0.9),
  lamplight: lit('#ffe2a8', 1.6),
  screen_light: lit('#6db4f2', 1),
  ember: lit('#ff5f2e', 1.5),
  pilot_light: lit('#4be38a', 1.5),
} as const satisfies Record<string, Material>;

export type MaterialName = keyof typeof MATERIALS;
export const MATERIAL_NAMES = Object.keys(MATERIALS) as MaterialName[];
