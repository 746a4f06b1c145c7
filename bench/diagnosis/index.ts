import { provedTasks } from '../../src/service/tasks/prove';
import { loadPhysics } from '../../src/sim/physics/rapier';
import type { Parts } from '../suite';
import { attributionScoreText, scoreAttribution } from './attribution';
import { claimScoreText, scoreClaims } from './claims';
import { developmentFaults } from './faults/development';
import { heldOutFaults } from './faults/held-out';
import { writeDossiers } from './natural/dossier';
import { naturalFailures } from './natural/failures';
import { naturalScoreText } from './natural/score';
import { modeScoreText, scoreFaults, scoreSample } from './modes';

const FAULTS = 320;
const FAILURES = 40;
const SEED = 1;

export async function open(): Promise<Parts> {
  await loadPhysics();
  const tasks = await provedTasks('all');
  return {
    dossiers: () => writeDossiers(naturalFailures(tasks), 'out/dossiers'),
    'natural-held-out': () =>
      naturalScoreText(naturalFailures(tasks).filter(({ isHeldOut }) => isHeldOut)),
    natural: () => naturalScoreText(naturalFailures(tasks).filter(({ isHeldOut }) => !isHeldOut)),
    'held-out': () => modeScoreText(scoreFaults(heldOutFaults, tasks, FAULTS, SEED)),
    development: () => modeScoreText(scoreFaults(developmentFaults, tasks, FAULTS, SEED)),
    sample: async () => modeScoreText(await scoreSample()),
    attribution: async () => attributionScoreText(await scoreAttribution(tasks, FAILURES)),
    claims: () => claimScoreText(scoreClaims(tasks)),
  };
}
