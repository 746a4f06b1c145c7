import { nextAction } from '../../sim/solver/solver';
import type { Player } from '../design';

export function createPlayer(): Player {
  return (_, { simulation, state }, { command }) =>
    command ?? nextAction(simulation, state) ?? { action: null, target: null };
}
