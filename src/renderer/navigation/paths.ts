import { hrefOf, type Params } from './href';

export const paths = {
  run: (run: string): string => hrefOf(['runs', run]),
  /** `params` are a filter's, and `step`. */
  replay: (run: string, episode?: string, params?: Params): string =>
    hrefOf(['replay', run, episode], params),
  review: (review?: string, phase?: 'blind' | 'settle', episode?: string): string =>
    hrefOf(['review', review, phase, episode]),
  compare: (runs: readonly string[], params?: Params): string =>
    hrefOf(['compare'], { runs: runs.join(','), ...params }),
  versus: (baseline: string, candidate: string): string =>
    hrefOf(['compare'], { runs: `${baseline},${candidate}`, tab: 'two' }),
  pair: (a: string, b: string, step?: number | null): string =>
    hrefOf(['pair', a, b], { step: step?.toString() }),
  prompts: (run: string, episode?: string, params?: Params): string =>
    hrefOf(['prompts', run, episode], params),
  tasks: (tab: 'suite' | 'apartments' | 'queue', id?: string, params?: Params): string =>
    hrefOf(['tasks', tab, id], params),
  play: (run: string, episode?: string): string => hrefOf(['play', run, episode]),
};
