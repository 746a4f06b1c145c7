import { InputError } from '../../base/errors';
import { issuesOf } from '../../service/api/issues';
import type { KeysView } from '../../service/endpoints/views';
import { api } from '../api/client';
import { fieldNames, shownAddress, type EndpointDraft } from './endpoint-draft';

export function describeKeyKeeping(keys: KeysView | undefined): string {
  const keeping = keys?.isLasting
    ? "It is kept in the system's keychain."
    : 'There is no keychain here, so it is kept in memory until the workbench stops.';
  return `A key is sent only to the address that it was saved for. ${keeping}`;
}

/** To be called just before the endpoint is used. A refusal names the role's own field. */
export async function saveTypedKey(endpoint: EndpointDraft, role?: string): Promise<void> {
  if (!endpoint.key) return;
  try {
    await api.keys.set({ baseUrl: shownAddress(endpoint), key: endpoint.key });
  } catch (error) {
    const [issue] = issuesOf(error);
    throw issue?.field ? new InputError(issue.message, fieldNames(role)(issue.field)) : error;
  }
}
