import { listCalls } from '../../store/calls';
import { episodesOfTask } from '../../store/episodes';
import { ownerOf } from '../../store/forks';
import { labelsOf } from '../../store/labels';
import { getEpisode, getRun } from '../../store/lookup';
import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { blindCall, blindReplay } from './blind';
import { episodeContract } from './contract';
import { episodeView, replayOf } from './read';
import { listedEpisodes } from './stages';

export function episodeRoutes(workspace: Workspace): Routes<typeof episodeContract> {
  const api = implementer(episodeContract, workspace);

  return {
    episodes: {
      list: api.episodes.list.handler(({ input: { run, where } }) =>
        listedEpisodes(workspace.db, getRun(workspace.db, run), where),
      ),
      peers: api.episodes.peers.handler(({ input }) =>
        workspace.read((db) =>
          episodesOfTask(db, getEpisode(db, input.episode).taskHash).map((row) =>
            episodeView(row, labelsOf(db, row.id)),
          ),
        ),
      ),
      replay: api.episodes.replay.handler(({ input: { episode, blind } }) =>
        workspace.read((db) => {
          const replay = replayOf(db, getEpisode(db, episode));
          return blind ? blindReplay(db, replay, blind) : replay;
        }),
      ),
      calls: api.episodes.calls.handler(({ input: { episode, step, blind } }) =>
        workspace.read((db) =>
          listCalls(db, ownerOf(db, getEpisode(db, episode), step).id, step).map((call) =>
            blind ? blindCall(call) : call,
          ),
        ),
      ),
    },
  };
}
