import type { ReactNode } from 'react';
import { formatSpentCost } from '../../analysis/format';
import { plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { api } from '../api/client';
import { ConfirmDialog } from '../ui/form/confirm-dialog';
import { TextAreaField, TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';

interface Props {
  readonly run: RunView;
  readonly onClose: () => void;
}

export function EditDialog({ run, onClose }: Props): ReactNode {
  const form = useRequestForm({
    defaultValues: { name: run.name, note: run.note ?? '' },
    send: (values) => api.runs.update({ run: run.id, ...values }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      form={form}
      title="Name and note"
      description="Its settings and results stay as they are."
      action="Save"
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label="Name" />
      <TextAreaField
        control={form.control}
        name="note"
        label="Note"
        hint="The search finds it."
        rows={4}
      />
    </FormDialog>
  );
}

export function RemoveDialog({ run, onClose }: Props): ReactNode {
  const cost = formatSpentCost([run]);
  const paid = cost ? ` It cost ${cost}.` : '';
  return (
    <ConfirmDialog
      title={`Remove “${run.name}”?`}
      description={`This deletes its ${plural(run.total, 'episode')} for good, with all tags and forks.${paid}`}
      action="Remove run"
      onClose={onClose}
      onConfirm={() => api.runs.remove({ run: run.id })}
    />
  );
}
