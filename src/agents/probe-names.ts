export const PROBE_NAMES = ['perception', 'memory', 'planning'] as const;

export type ProbeName = (typeof PROBE_NAMES)[number];
