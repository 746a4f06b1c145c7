import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../base/errors';
import { VERSION } from '../../host/installation';
import { recentDatabases, rememberDatabases } from '../../host/recent';
import { defaultAuthor } from '../../host/user';
import { compact } from '../../store/removal';
import { implementer, type Routes } from '../api/implementer';
import { workspaceContract } from './contract';
import { search } from './search';
import type { WorkspaceView } from './views';
import type { Workspace } from './workspace';

export function workspaceRoutes(workspace: Workspace): Routes<typeof workspaceContract> {
  const api = implementer(workspaceContract, workspace);
  const describe = (): WorkspaceView => ({
    version: VERSION,
    database: workspace.database,
    recent: recentDatabases().filter((file) => file !== workspace.database),
    author: defaultAuthor(),
  });
  return {
    workspace: {
      describe: api.workspace.describe.handler(describe),
      revision: api.workspace.revision.handler(
        () => `${workspace.database}\n${workspace.db.revision()}`,
      ),
      open: api.workspace.open.handler(async ({ input: { file, create } }) => {
        const [before, after] = [workspace.database, resolve(file)];
        if (!create && !existsSync(after))
          throw new InputError(`${after}: There is no such file.`, 'file');
        await workspace.switchTo(after, create);
        rememberDatabases(after, before);
        return describe();
      }),
      compact: api.workspace.compact.handler(() => compact(workspace.db)),
      search: api.workspace.search.handler(({ input }) => search(workspace.db, input.text)),
    },
  };
}
