/** The entry of a background thread. */
import '../base/plain-issues';
import { served } from '../host/background';
import { loadPhysics } from '../sim/physics/rapier';
import { PLANNING } from './tasks/prove';
import { IMPORTING } from './transfer/import';

await loadPhysics();

export const plan = served(PLANNING);
export const importBundles = served(IMPORTING);
