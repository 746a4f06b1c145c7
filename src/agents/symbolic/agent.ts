import { probeAgent, truePerception } from '../probes';
import { remember } from './memory';
import { plan } from './planning';

export const symbolicAgent = probeAgent({
  perception: truePerception,
  memory: remember,
  planning: plan,
});
