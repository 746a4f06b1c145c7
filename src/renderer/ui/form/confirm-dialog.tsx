import type { ReactNode } from 'react';
import { FormDialog, type FormDialogProps } from './form-dialog';
import { useRequestForm } from './use-request-form';

interface Props extends Pick<FormDialogProps, 'title' | 'description' | 'action' | 'onClose'> {
  readonly onConfirm: () => Promise<unknown>;
}

/** Asks before something that cannot be undone, and closes once it is done. */
export function ConfirmDialog({ onConfirm, ...dialog }: Props): ReactNode {
  const form = useRequestForm({ defaultValues: {}, send: onConfirm, onSuccess: dialog.onClose });
  return <FormDialog form={form} isDangerous {...dialog} />;
}
