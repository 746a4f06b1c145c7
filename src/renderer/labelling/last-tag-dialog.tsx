import type { ReactNode } from 'react';
import { useModes } from '../shared/use-modes';
import { closeDialog } from '../ui/dialog-host';
import { TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { placeOf } from './tag-change';
import type { LastTag } from './use-tagging';

/** A queue moves on with each tag, so a note that follows it is written here. */
export function LastTagDialog({ task, tag, annotate }: LastTag): ReactNode {
  const { nameOf } = useModes();
  const form = useRequestForm({
    defaultValues: { note: tag.note ?? '' },
    send: ({ note }) => annotate(note),
    onSuccess: closeDialog,
  });
  return (
    <FormDialog
      form={form}
      title="A note on your last tag"
      description={`${task}: ${nameOf(tag.mode)} ${placeOf(tag)}.`}
      action="Save"
      onClose={closeDialog}
    >
      <TextField control={form.control} name="note" label="Note" maxLength={10_000} />
    </FormDialog>
  );
}
