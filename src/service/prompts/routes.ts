import { getRun } from '../../store/lookup';
import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { promptContract } from './contract';
import { checkPrompt, promptsOf, tryPrompt } from './try-prompt';

export function promptRoutes(workspace: Workspace): Routes<typeof promptContract> {
  const api = implementer(promptContract, workspace);

  return {
    prompts: {
      list: api.prompts.list.handler(({ input }) => promptsOf(getRun(workspace.db, input.run))),
      check: api.prompts.check.handler(({ input: { run, probe, prompt } }) =>
        checkPrompt(getRun(workspace.db, run), probe, prompt),
      ),
      try: api.prompts.try.handler(({ input, signal }) => tryPrompt(workspace, input, signal)),
    },
  };
}
