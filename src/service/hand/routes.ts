import { ACTION_NAMES, ACTIONS } from '../../sim/actions/table';
import { implementer, type Routes } from '../api/implementer';
import { readRun } from '../runs/read';
import { provedTasks } from '../tasks/prove';
import type { Workspace } from '../workspace/workspace';
import { handContract } from './contract';
import { act, look, startHandRun } from './play';

export function handRoutes(workspace: Workspace): Routes<typeof handContract> {
  const api = implementer(handContract, workspace);

  return {
    hand: {
      start: api.hand.start.handler(async ({ input }) => {
        const proved = await provedTasks(input.tasks);
        return readRun(workspace, startHandRun(workspace.db, input, proved).id);
      }),
      actions: api.hand.actions.handler(() =>
        ACTION_NAMES.map((name) => ({
          name,
          target: ACTIONS[name].target,
          description: ACTIONS[name].description,
        })),
      ),
      look: api.hand.look.handler(({ input }) => workspace.read((db) => look(db, input.episode))),
      act: api.hand.act.handler(({ input: { episode, ...command } }) =>
        act(workspace, episode, command),
      ),
      giveUp: api.hand.giveUp.handler(({ input }) => act(workspace, input.episode, null)),
    },
  };
}
