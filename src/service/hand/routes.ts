import { actionOutlines } from '../../sim/actions/outline';
import { implementer, type Routes } from '../api/implementer';
import { readRun } from '../runs/read';
import { provedSelection } from '../tasks/prove';
import type { Workspace } from '../workspace/workspace';
import { handContract } from './contract';
import { act, look, startHandRun } from './play';

export function handRoutes(workspace: Workspace): Routes<typeof handContract> {
  const api = implementer(handContract, workspace);

  return {
    hand: {
      start: api.hand.start.handler(async ({ input }) => {
        const proved = await provedSelection(workspace, input);
        return readRun(workspace, startHandRun(workspace.db, input, proved).id);
      }),
      actions: api.hand.actions.handler(({ input }) => [
        ...actionOutlines(input?.challenge ?? false),
      ]),
      look: api.hand.look.handler(({ input }) => workspace.read((db) => look(db, input.episode))),
      act: api.hand.act.handler(({ input: { episode, seen, ...command } }) =>
        act(workspace, episode, command, seen),
      ),
      giveUp: api.hand.giveUp.handler(({ input }) => act(workspace, input.episode, null)),
    },
  };
}
