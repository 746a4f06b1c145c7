import { LRUCache } from 'lru-cache';
import { horizonsOf, type Horizon } from '../../analysis/horizon/horizon';
import type { EpisodeResult } from '../../analysis/metrics';
import { isScored } from '../../analysis/outcome';
import { hashOf } from '../../base/hash';
import { randomStream } from '../../base/seeding';
import { listEpisodes } from '../../store/episodes';
import { getRun } from '../../store/lookup';
import { implementer, type Routes } from '../api/implementer';
import { listedEpisodes } from '../episodes/stages';
import { requireUnaided } from '../execution/unaided';
import type { Workspace } from '../workspace/workspace';
import { horizonContract } from './contract';

/** A window asks again at every step of a run, and the bootstrap changes only when an episode ends. */
const fitted = new LRUCache<string, Horizon[]>({ max: 50 });

function horizonsIn(episodes: readonly EpisodeResult[]): Horizon[] {
  const scored = episodes.filter(({ family, outcome }) => family && isScored(outcome));
  const key = hashOf(scored.map(({ id, outcome }) => [id, outcome]));
  const horizons = fitted.get(key) ?? horizonsOf(scored, (curve) => randomStream('horizon', curve));
  fitted.set(key, horizons);
  return horizons;
}

export function horizonRoutes(workspace: Workspace): Routes<typeof horizonContract> {
  const api = implementer(horizonContract, workspace);

  return {
    horizons: {
      list: api.horizons.list.handler(async ({ input: { run: name, where } }) => {
        const { db } = workspace;
        const run = requireUnaided(getRun(db, name));
        return horizonsIn(where ? await listedEpisodes(db, run, where) : listEpisodes(db, run.id));
      }),
    },
  };
}
