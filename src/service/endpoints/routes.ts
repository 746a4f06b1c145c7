import { looseWaits } from '../../models/call';
import { checkedEndpoint } from '../../models/endpoint';
import { TEST_TIMEOUT_SECONDS } from '../../models/settings';
import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { endpointContract } from './contract';
import { inspect } from './inspect';
import type { KeysView } from './views';

export function endpointRoutes(workspace: Workspace): Routes<typeof endpointContract> {
  const api = implementer(endpointContract, workspace);
  const { keys } = workspace;
  const keysView = (): KeysView => ({ addresses: keys.addresses, isLasting: keys.isLasting });
  return {
    endpoints: {
      check: api.endpoints.check.handler(({ input }) => {
        const endpoint = checkedEndpoint({
          ...input,
          timeout: input.timeout ?? TEST_TIMEOUT_SECONDS,
        });
        return inspect(endpoint, keys.keyFor(endpoint), 'always');
      }),
      waits: api.endpoints.waits.handler(looseWaits),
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
