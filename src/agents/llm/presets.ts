/** The paper's Tables 4, 5 and 10. Each preset changes one input of the full agent. */
export interface PresetRules {
  /** Its row in the paper. */
  readonly paper: string;
  readonly description: string;
  /** The prompt variables that a probe does not get. */
  readonly withholds?: {
    readonly memory?: readonly string[];
    readonly planning?: readonly string[];
  };
  /** The prompt variable that only this preset gives. */
  readonly adds?: 'floorPlan' | 'fullHistory';
  /** The share of objects that are hidden until they are near. */
  readonly perceptionNoise?: number;
  /** The share of the inventory's entries that are removed. */
  readonly memoryNoise?: number;
}

export const PRESETS = [
  'full',
  'no-ltm',
  'visual-map',
  'no-summary',
  'raw-history',
  'no-target-room',
  'no-room-options',
  'perception-noise-20',
  'perception-noise-40',
  'memory-noise-20',
  'memory-noise-40',
  'vlm',
] as const;
export type Preset = (typeof PRESETS)[number];

function perceptionNoise(percent: number): PresetRules {
  return {
    paper: 'Table 10',
    description: `${percent}% of the objects are hidden until they are near`,
    perceptionNoise: percent / 100,
  };
}

function memoryNoise(percent: number): PresetRules {
  return {
    paper: 'Table 10',
    description: `${percent}% of the inventory's entries are removed`,
    memoryNoise: percent / 100,
  };
}

export const PRESET_RULES: Readonly<Record<Preset, PresetRules>> = {
  full: { paper: 'M1, P1', description: 'Every probe gets all of its inputs' },
  'no-ltm': {
    paper: 'M2',
    description: 'Memory does not get the inventory of the rooms',
    withholds: { memory: ['inventory'], planning: ['inventory'] },
  },
  'visual-map': {
    paper: 'M3',
    description: 'Memory also gets a picture of the floor plan',
    adds: 'floorPlan',
  },
  'no-summary': {
    paper: 'P2',
    description: 'Planning does not get the Historical Summary',
    withholds: { planning: ['summary'] },
  },
  'raw-history': {
    paper: 'P3',
    description: "Planning gets every action so far in the summary's place",
    withholds: { planning: ['summary'] },
    adds: 'fullHistory',
  },
  'no-target-room': {
    paper: 'P4',
    description: 'Planning does not get the target room',
    withholds: { planning: ['targetRoom'] },
  },
  'no-room-options': {
    paper: 'P5',
    description: 'Planning does not get the list of rooms',
    withholds: { planning: ['rooms'] },
  },
  'perception-noise-20': perceptionNoise(20),
  'perception-noise-40': perceptionNoise(40),
  'memory-noise-20': memoryNoise(20),
  'memory-noise-40': memoryNoise(40),
  vlm: {
    paper: 'Table 10',
    description: "A model names the types of object in a picture from the agent's eye",
  },
};

export function probeChangedBy(preset: Preset): 'perception' | 'memory' | 'planning' | null {
  const { withholds, adds, memoryNoise, perceptionNoise: noise } = PRESET_RULES[preset];
  if (preset === 'vlm' || noise) return 'perception';
  if (memoryNoise || withholds?.memory || adds === 'floorPlan') return 'memory';
  return withholds?.planning ? 'planning' : null;
}
