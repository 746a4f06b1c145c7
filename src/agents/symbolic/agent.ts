import { truePerception, type Probes } from '../probes';
import { remember, type Progress } from './memory';
import { plan } from './planning';

export const symbolicProbes: Probes<Progress> = {
  perception: truePerception,
  memory: remember,
  planning: plan,
};
