import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../base/errors';
import { VERSION } from '../../host/installation';
import { recentDatabases, rememberDatabases } from '../../host/recent';
import { checkedEndpoint } from '../experiments/llm-settings';
import { inspect } from '../experiments/preflight';
import { defaultAuthor } from '../labelling/labels';
import { search } from '../search';
import type { KeysView, WorkspaceView } from '../views';
import type { Routes, Routing } from './routing';

export function workspaceRoutes({
  api,
  workspace,
}: Routing): Routes<'workspace' | 'endpoints' | 'keys'> {
  const { keys } = workspace;
  const keysView = (): KeysView => ({ addresses: keys.addresses, isLasting: keys.isLasting });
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
      search: api.workspace.search.handler(({ input }) => search(workspace.db, input.text)),
    },
    endpoints: {
      check: api.endpoints.check.handler(({ input }) => {
        const endpoint = checkedEndpoint(input);
        return inspect(endpoint, keys.keyFor(endpoint), 'always');
      }),
    },
    keys: {
      list: api.keys.list.handler(keysView),
      set: api.keys.set.handler(({ input }) => {
        keys.set(input.baseUrl, input.key);
        return keysView();
      }),
    },
  };
}
