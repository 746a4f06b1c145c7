import { REFRESH_MENU } from '../../host/channel';
import { api, queries, queryClient } from '../api/client';
import { closeDialog } from '../ui/dialog-host';
import { dismissNotice } from './notice-bar';

/** `useLiveData` then sees that the database has changed, and reloads the page. */
export async function openDatabase(file: string, create: boolean): Promise<void> {
  await api.workspace.open({ file, create });
  window.postMessage(REFRESH_MENU, '*');
  closeDialog();
  // A page that could never read its first database sees no change, and is not reloaded.
  dismissNotice();
  await queryClient.invalidateQueries({ queryKey: queries.workspace.key() });
}
