/** Steps a second: the simulator alone, and the whole command. */
import { allowedCommands } from '../../src/agents/random/agent';
import { formatNumber } from '../../src/base/format';
import { pick, randomStream } from '../../src/base/seeding';
import { provedTasks } from '../../src/service/tasks/prove';
import type { Command } from '../../src/sim/actions/command';
import { loadPhysics } from '../../src/sim/physics/rapier';
import type { Simulation } from '../../src/sim/simulation';
import { prism, scratch } from '../support/processes';
import { countOf } from '../support/query';
import { median, type Measurement } from './figures';
import { peerStepRate } from './peers';

const ROUNDS = 3;
const PEER_SECONDS = 3;

function perSecond(rate: number): string {
  return `${formatNumber(rate)} a second`;
}

/** The random agent's play, under a seed of the round's own. As for the peers, choosing and resetting are not timed. */
function simulatorRate(simulations: readonly Simulation[], round: number): number {
  const random = randomStream('bench', round);
  let [steps, spent] = [0, 0];
  for (const simulation of simulations) {
    let state = simulation.start;
    let observation = simulation.observe(state, 0);
    for (
      let step = 1, isDone = false;
      step <= simulation.limits.maxSteps && !isDone;
      step++, steps++
    ) {
      const command: Command = pick(random, allowedCommands(observation)) ?? {
        action: null,
        target: null,
      };
      const began = performance.now();
      ({ state } = simulation.step(state, command));
      observation = simulation.observe(state, step);
      isDone = simulation.isSuccess(state);
      spent += performance.now() - began;
    }
  }
  return (1000 * steps) / spent;
}

async function commandRate(): Promise<number> {
  using folder = scratch();
  const database = folder.file('random.db');
  const { seconds } = await prism(
    database,
    'run',
    '--agent',
    'random',
    '--tasks',
    'all',
    '--name',
    'random',
  );
  return countOf(database, 'steps') / seconds;
}

/** Ours and the peers take turns, so that a machine's changing speed meets them all alike. */
export async function stepFigures(): Promise<Measurement[]> {
  await loadPhysics();
  const simulations = (await provedTasks('all')).map(({ simulation }) => simulation);
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push([
      simulatorRate(simulations, round),
      await peerStepRate('minigrid', PEER_SECONDS),
      await commandRate(),
      await peerStepRate('textworld', PEER_SECONDS),
    ]);
  const [ours = 0, minigrid = 0, command = 0, textworld = 0] = [0, 1, 2, 3].map((place) =>
    median(rounds.map((rates) => rates[place] ?? 0)),
  );
  const row = (
    work: string,
    rate: number,
    name: string,
    peer: number,
    least: number,
  ): Measurement => ({
    work,
    ours: `${perSecond(rate)}, ${(rate / peer).toFixed(2)}×`,
    peer: `${name}: ${perSecond(peer)}`,
    target: `${least}×`,
    isMet: rate >= least * peer,
  });
  return [
    row('Simulator steps', ours, 'Minigrid', minigrid, 2),
    row('Simulator steps', ours, 'TextWorld', textworld, 10),
    row('Steps of `prism run --agent random`, whole command', command, 'Minigrid', minigrid, 0.75),
  ];
}
