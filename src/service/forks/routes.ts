import { InputError } from '../../base/errors';
import { forkOf, isRerun } from '../../records/episode';
import { getEpisode, getRun } from '../../store/lookup';
import { removeRun } from '../../store/removal';
import { implementer, type Routes } from '../api/implementer';
import { episodeView } from '../episodes/read';
import { whyNotExecutable } from '../execution/verify';
import { cancelWithForks } from '../runs/cancel';
import type { Workspace } from '../workspace/workspace';
import { forkContract } from './contract';
import { familyOf } from './family';
import { startFork } from './fork';

export function forkRoutes(workspace: Workspace): Routes<typeof forkContract> {
  const api = implementer(forkContract, workspace);

  return {
    forks: {
      obstacle: api.forks.obstacle.handler(({ input }) =>
        workspace.read((db) => {
          const episode = getEpisode(db, input.episode);
          return whyNotExecutable(db, getRun(db, episode.run), episode);
        }),
      ),
      start: api.forks.start.handler(async ({ input }) => {
        const id = await startFork(workspace, input);
        return episodeView(getEpisode(workspace.db, id), []);
      }),
      family: api.forks.family.handler(({ input }) =>
        workspace.read((db) => familyOf(db, getEpisode(db, input.episode))),
      ),
      remove: api.forks.remove.handler(async ({ input }) => {
        const episode = getEpisode(workspace.db, input.episode);
        if (!forkOf(episode)) throw new InputError('This episode is no fork.');
        if (isRerun(episode))
          throw new InputError("An attribution's rerun cannot be removed by itself.");
        await cancelWithForks(workspace, episode.run);
        await removeRun(workspace.db, episode.run);
        return undefined;
      }),
    },
  };
}
