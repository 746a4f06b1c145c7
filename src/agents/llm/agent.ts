/** The reference agent of the paper's Appendix L: Perception, then Memory, then Planning. */
import type { Ask } from '../../models/client';
import { truePerception, type Probes } from '../probes';
import { modelMemory } from './memory';
import { noisyPerception, visualPerception } from './perception';
import { modelPlanning } from './planning';
import { PRESET_RULES } from './presets';
import type { ByProbe, LlmSettings } from './settings';

function perceptionOf(
  { preset, templates }: LlmSettings,
  ask: Ask | undefined,
): Probes['perception'] {
  if (templates.perception && ask) return visualPerception(templates.perception, ask);
  const { perceptionNoise } = PRESET_RULES[preset];
  return perceptionNoise ? noisyPerception(perceptionNoise) : truePerception;
}

/** `restored` are the variables that Planning gets, though the preset withholds them. */
export function llmProbes(
  settings: LlmSettings,
  models: ByProbe<Ask>,
  restored: readonly string[] = [],
): Probes {
  return {
    perception: perceptionOf(settings, models.perception),
    memory: modelMemory(settings, models.memory),
    planning: modelPlanning({ ...settings, restored }, models.planning),
  };
}
