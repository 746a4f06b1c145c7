import type { ReactElement, ReactNode } from 'react';
import { create } from 'zustand';

const useDialog = create<{ dialog: ReactElement | null }>(() => ({ dialog: null }));

/** Opens a dialog that outlives the screen it was opened from. It replaces any other opened this way. */
export function openDialog(dialog: ReactElement): void {
  useDialog.setState({ dialog });
}

export function closeDialog(): void {
  useDialog.setState({ dialog: null });
}

export function DialogHost(): ReactNode {
  return useDialog(({ dialog }) => dialog);
}
