import type { Draft } from '../launch/draft';
import { createStore } from '../parts/store';

export type OpenDialog =
  | { readonly name: 'new-run'; readonly draft?: Partial<Draft> }
  | { readonly name: 'palette' | 'settings' | 'shortcuts' | 'database' | 'modes' | 'import' };

/** The one dialog that is open over whichever screen is shown. */
export const dialog = createStore<OpenDialog | null>(null);

export function closeDialog(): void {
  dialog.set(null);
}
