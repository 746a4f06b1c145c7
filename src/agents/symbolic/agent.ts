import type { Implementation } from '../design';
import { intervene } from '../intervention/intervene';
import { truePerception, type Probes } from '../probes';
import { remember, type SymbolicMemory } from './memory';
import { plan } from './planning';

export const symbolicProbes: Probes<SymbolicMemory> = {
  perception: truePerception,
  memory: remember,
  planning: plan,
};

export const createPlayer: Implementation['createPlayer'] =
  ({ own }, _, replace) =>
  (turn, truth, intervention) =>
    intervene(
      replace(symbolicProbes, intervention.wording ?? 0, !own?.planning),
      turn,
      truth,
      intervention,
    );
