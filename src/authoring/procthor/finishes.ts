/** The nearest of our few materials to ProcTHOR's many. */
import type { MaterialName } from '../../sim/catalogue/materials';
import type { House } from './house-file';

type Material = House['rooms'][number]['floorMaterial'];

const FLOORS: readonly (readonly [RegExp, MaterialName])[] = [
  [/gr[ae]y|concrete|slate/i, 'slate_tile'],
  [/tile|marble|stone|white/i, 'sand_tile'],
  [/dark|black|red/i, 'walnut_floor'],
];

export function floorFinish(material: Material): MaterialName {
  return FLOORS.find(([pattern]) => pattern.test(material?.name ?? ''))?.[1] ?? 'oak_floor';
}

/** A colour whose channels differ by less than this is a white or a grey. */
const NEUTRAL = 0.08;

export function wallFinish(material: Material): MaterialName {
  const { name = '', color } = material ?? {};
  if (/tile/i.test(name)) return 'white_tile';
  if (!color)
    return /brown|red|orange|yellow|brick|wood/i.test(name) ? 'clay_plaster' : 'white_plaster';
  const { r, g, b } = color;
  const strongest = Math.max(r, g, b);
  if (strongest - Math.min(r, g, b) < NEUTRAL) return 'white_plaster';
  return strongest === r ? 'clay_plaster' : strongest === g ? 'sage_plaster' : 'blue_plaster';
}
