import type { Assets } from '../model';
import { BELONGINGS } from './belongings';
import { DECOR } from './decor';
import { ELECTRICAL } from './electrical';
import { KITCHEN } from './kitchen';
import { PLUMBING } from './plumbing';
import { SEATING } from './seating';
import { STORAGE } from './storage';
import { TABLES } from './tables';
import { TABLEWARE } from './tableware';

/** The classes that a scene file can place. The others come as parts of these. */
export const ASSETS: Assets = {
  ...BELONGINGS,
  ...DECOR,
  ...ELECTRICAL,
  ...KITCHEN,
  ...PLUMBING,
  ...SEATING,
  ...STORAGE,
  ...TABLES,
  ...TABLEWARE,
};
