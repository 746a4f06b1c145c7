import { truePerception, type Probes } from '../probes';
import { remember, type SymbolicMemory } from './memory';
import { plan } from './planning';

export const symbolicProbes: Probes<SymbolicMemory> = {
  perception: truePerception,
  memory: remember,
  planning: plan,
};
