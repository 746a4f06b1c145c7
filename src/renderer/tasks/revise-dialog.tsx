import type { ReactNode } from 'react';
import type { QueueEntry } from '../../service/tasks/views';
import { TextAreaField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';

interface Props {
  readonly task: QueueEntry['task'];
  /** Gets undefined if the task was left as it was. */
  readonly onSave: (revision: unknown) => Promise<unknown>;
  readonly onClose: () => void;
}

export function ReviseDialog({ task, onSave, onClose }: Props): ReactNode {
  // The plan and the cross-room flag are derived again from the revised task.
  const { requiredActions: _, crossRoom: __, verification: ___, ...editable } = task;
  const original = JSON.stringify(editable, null, 2);
  const form = useRequestForm({
    defaultValues: { revision: original },
    send: ({ revision }) =>
      onSave(revision && revision !== original ? JSON.parse(revision) : undefined),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={`Revise ${task.id}`}
      description="A changed task is proved again, and waits for a new verdict. An unchanged one is marked for revision."
      look="wide"
      action="Save"
      onClose={onClose}
    >
      <TextAreaField
        control={form.control}
        name="revision"
        label="Task"
        className="code"
        rows={18}
      />
    </FormDialog>
  );
}
