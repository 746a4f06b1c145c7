import type { Endpoint } from '../model/client';
import type { Preset } from '../names';
import { actionGuide } from './prompt';
import memorySystem from './prompts/memory-system.txt?raw';
import memoryUser from './prompts/memory-user.txt?raw';
import planningSystem from './prompts/planning-system.txt?raw';
import planningUser from './prompts/planning-user.txt?raw';

export interface Template {
  readonly system: string;
  readonly user: string;
}

/** All that the `llm` agent runs with but the key. A run freezes it, and resumes with the same. */
export interface LlmSettings extends Endpoint {
  /** The name of the environment variable that holds the key, or null if none is sent. */
  readonly apiKeyEnv: string | null;
  readonly preset: Preset;
  /** How many of the latest actions Memory is shown. */
  readonly historyWindow: number;
  readonly templates: { readonly memory: Template; readonly planning: Template };
}

export const ENDPOINT_DEFAULTS = {
  temperature: 0,
  maxTokens: 2048,
  attempts: 4,
  timeoutSeconds: 600,
} as const;

/** A checkout with Windows line ends must send the same prompts. */
function tidy(text: string): string {
  return text.replaceAll('\r\n', '\n').trimEnd();
}

export function defaultLlmSettings(
  choice: Pick<LlmSettings, 'model' | 'baseUrl' | 'apiKeyEnv' | 'preset'>,
): LlmSettings {
  return {
    ...choice,
    ...ENDPOINT_DEFAULTS,
    historyWindow: 10,
    templates: {
      memory: { system: tidy(memorySystem), user: tidy(memoryUser) },
      planning: {
        system: tidy(planningSystem).replace('{{actions}}', actionGuide()),
        user: tidy(planningUser),
      },
    },
  };
}
