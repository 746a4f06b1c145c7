/** The entry of a background thread. */
import '../base/plain-issues';
import { served } from '../host/background';
import { loadPhysics } from '../sim/physics/rapier';
import { DRAWING } from './tasks/challenges';
import { PLANNING } from './tasks/prove';
import { IMPORTING } from './transfer/import';

await loadPhysics();

export const plan = served(PLANNING);
export const draw = served(DRAWING);
export const importBundles = served(IMPORTING);
