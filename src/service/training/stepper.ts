/** The entry of a thread that steps episodes. */
import { parentPort, workerData } from 'node:worker_threads';
import { loadPhysics } from '../../sim/physics/rapier';
import { perform, type Call } from './calls';
import type { Settings } from './requests';
import { Slots } from './slots';

await loadPhysics();

const slots = new Slots(workerData as Settings);
parentPort?.on('message', (call: Call) => parentPort?.postMessage(perform(slots, call)));
