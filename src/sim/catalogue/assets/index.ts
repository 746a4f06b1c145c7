import type { Assets } from '../model';
import { APPLIANCES } from './appliances';
import { BED_AND_BATH } from './bed-and-bath';
import { BEDS } from './beds';
import { BELONGINGS } from './belongings';
import { CHAIRS } from './chairs';
import { DECOR } from './decor';
import { ELECTRONICS } from './electronics';
import { FOOD } from './food';
import { KITCHEN } from './kitchen';
import { LAMPS } from './lamps';
import { PASTIMES } from './pastimes';
import { PLUMBING } from './plumbing';
import { SOFAS } from './sofas';
import { STORAGE } from './storage';
import { TABLES } from './tables';
import { TABLEWARE } from './tableware';

/** The classes that a scene file can place. The others come as parts of these. */
export const ASSETS: Assets = {
  ...APPLIANCES,
  ...BED_AND_BATH,
  ...BEDS,
  ...BELONGINGS,
  ...CHAIRS,
  ...DECOR,
  ...ELECTRONICS,
  ...FOOD,
  ...KITCHEN,
  ...LAMPS,
  ...PASTIMES,
  ...PLUMBING,
  ...SOFAS,
  ...STORAGE,
  ...TABLES,
  ...TABLEWARE,
};
