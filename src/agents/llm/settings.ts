import { z } from 'zod';
import { mapValues } from '../../base/objects';
import type { SettingTable, Stored } from '../../base/setting';
import type { AgentSpec } from '../design';
import { CACHE, WINDOW } from '../settings';
import { PRESET_RULES, PRESETS } from './presets';

export const LLM_SETTINGS = {
  preset: {
    schema: z.enum(PRESETS),
    input: 'choice',
    choices: mapValues(PRESET_RULES, ({ description, paper }) => `${description} (${paper})`),
    label: 'Preset',
    help: 'which inputs the probes get',
    default: 'full',
  },
  // The paper's Table 12.
  window: { ...WINDOW, default: 10 },
  thought: {
    schema: z.boolean(),
    input: 'switch',
    label: 'Ask Planning for a thought before its action',
    help: 'ask Planning for a thought before its action',
  },
  cache: CACHE,
} as const satisfies SettingTable;

export type LlmOptions = Stored<typeof LLM_SETTINGS>;
export type LlmSpec = AgentSpec<LlmOptions>;
