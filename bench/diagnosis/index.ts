import { provedTasks } from '../../src/service/tasks/prove';
import { loadPhysics } from '../../src/sim/physics/rapier';
import type { Parts } from '../suite';
import { attributionScoreText, scoreAttribution } from './attribution';
import { claimScoreText, scoreClaims } from './claims';
import { developmentFaults } from './faults/development';
import { heldOutFaults } from './faults/held-out';
import { horizonScoreText } from './horizon';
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
    'natural-held-out': () => naturalScoreText(naturalFailures(tasks, true)),
    natural: () => naturalScoreText(naturalFailures(tasks, false)),
    dossiers: () =>
      writeDossiers(
        { development: naturalFailures(tasks, false), 'held-out': naturalFailures(tasks, true) },
        'out/dossiers',
      ),
    'held-out': () => modeScoreText(scoreFaults(heldOutFaults, tasks, FAULTS, SEED)),
    development: () => modeScoreText(scoreFaults(developmentFaults, tasks, FAULTS, SEED)),
    sample: async () => modeScoreText(await scoreSample()),
    attribution: async () => attributionScoreText(await scoreAttribution(tasks, FAILURES)),
    horizon: horizonScoreText,
    claims: () => claimScoreText(scoreClaims(tasks)),
  };
}
