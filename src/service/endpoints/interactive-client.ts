import type { Ask } from '../../models/client';
import type { Endpoint } from '../../models/endpoint';
import type { Keyring } from '../../models/keys';

/** For an answer that someone is waiting for, so it does not back off for long. */
export async function interactiveClient(endpoint: Endpoint, keys: Keyring): Promise<Ask> {
  const { modelClient } = await import('../../models/client');
  return modelClient({ ...endpoint, attempts: 2 }, keys.keyFor(endpoint));
}
