import { ACTION_NAMES, ACTIONS } from '../../sim/actions/table';
import { listCalls } from '../../store/calls';
import { episodesOfTask } from '../../store/episodes';
import { ownerOf } from '../../store/forks';
import { labelsOf } from '../../store/labels';
import { catchUpSuggestions } from '../diagnosis/suggestions';
import { episodeView, episodeViews, replayOf } from '../episode-views';
import { tryPrompt } from '../experiments/trial';
import { act, look, startHandRun } from '../hand-play';
import { blindCall, blindReplay } from '../labelling/reviews';
import { getEpisode, getRun } from '../lookup';
import { provedTasks } from '../tasks';
import type { Routes, Routing } from './routing';

export function episodeRoutes({
  api,
  workspace,
  read,
  view,
}: Routing): Routes<'episodes' | 'prompts' | 'hand'> {
  return {
    episodes: {
      list: api.episodes.list.handler(({ input }) => {
        const run = getRun(workspace.db, input.run);
        catchUpSuggestions(workspace.db, run);
        return read((db) => episodeViews(db, run));
      }),
      peers: api.episodes.peers.handler(({ input }) =>
        read((db) =>
          episodesOfTask(db, getEpisode(db, input.episode).taskHash).map((row) =>
            episodeView(row, labelsOf(db, row.id)),
          ),
        ),
      ),
      replay: api.episodes.replay.handler(({ input: { episode, blind } }) =>
        read((db) => {
          const replay = replayOf(db, getEpisode(db, episode));
          return blind ? blindReplay(db, replay, blind) : replay;
        }),
      ),
      calls: api.episodes.calls.handler(({ input: { episode, step, blind } }) =>
        read((db) =>
          listCalls(db, ownerOf(db, getEpisode(db, episode), step).id, step).map((call) =>
            blind ? blindCall(call) : call,
          ),
        ),
      ),
    },
    prompts: {
      try: api.prompts.try.handler(({ input }) => tryPrompt(workspace, input)),
    },
    hand: {
      start: api.hand.start.handler(async ({ input }) => {
        const proved = await provedTasks(input.tasks);
        return view(startHandRun(workspace.db, input, proved).id);
      }),
      actions: api.hand.actions.handler(() =>
        ACTION_NAMES.map((name) => ({
          name,
          target: ACTIONS[name].target,
          description: ACTIONS[name].description,
        })),
      ),
      look: api.hand.look.handler(({ input }) => read((db) => look(db, input.episode))),
      act: api.hand.act.handler(({ input: { episode, ...command } }) =>
        act(workspace.db, episode, command),
      ),
      giveUp: api.hand.giveUp.handler(({ input }) => act(workspace.db, input.episode, null)),
    },
  };
}
