import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { promptContract } from './contract';
import { tryPrompt } from './try-prompt';

export function promptRoutes(workspace: Workspace): Routes<typeof promptContract> {
  const api = implementer(promptContract, workspace);

  return {
    prompts: {
      try: api.prompts.try.handler(({ input }) => tryPrompt(workspace, input)),
    },
  };
}
