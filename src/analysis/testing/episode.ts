import type { EpisodeResult } from '../metrics';

export const UNREMARKABLE: EpisodeResult = {
  id: '',
  task: '',
  taskHash: '',
  tier: 'basic',
  scenario: 1,
  family: null,
  level: null,
  pair: null,
  apartment: 'apartment_1',
  crossRoom: 0,
  instruction: '',
  outcome: 'success',
  steps: 10,
  planSteps: 5,
  refusals: 0,
  tokens: 100,
  goalShare: 1,
  sideEffects: 0,
  cost: 0,
};
