import type { ReactNode } from 'react';
import { formatCost, formatNumber, plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { api } from '../api/client';
import { ConfirmDialog } from '../ui/form/confirm-dialog';
import { NumberField, TextAreaField, TextField } from '../ui/form/fields';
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
  const paid = run.spent.cost > 0 ? ` It cost ${formatCost(run.spent.cost)}.` : '';
  return (
    <ConfirmDialog
      title={`Remove “${run.name}”?`}
      description={`Its ${plural(run.total, 'episode')} are deleted for good, with their tags and forks.${paid}`}
      action="Remove run"
      onClose={onClose}
      onConfirm={() => api.runs.remove({ run: run.id })}
    />
  );
}

/** For a run that has a cap, which may be why it stopped. */
export function ResumeDialog({
  run,
  together,
  onClose,
}: Props & { readonly together: readonly RunView[] }): ReactNode {
  const spent = (part: 'tokens' | 'cost'): number =>
    together.reduce((total, each) => total + each.spent[part], 0);
  const runs = together.filter(({ status }) => status === 'unfinished').map(({ id }) => id);
  const form = useRequestForm({
    defaultValues: { maxCost: run.spent.costCap, maxTotalTokens: run.spent.tokenCap },
    send: (caps) => api.studies.resume({ runs, ...caps }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title="Resume"
      description={`Spent so far: ${formatCost(spent('cost'))}, and ${formatNumber(spent('tokens'))} tokens. An empty cap is none.`}
      action="Resume"
      form={form}
      onClose={onClose}
    >
      <div className="fields">
        <NumberField label="Cap, dollars" control={form.control} name="maxCost" />
        <NumberField label="Cap, tokens" control={form.control} name="maxTotalTokens" />
      </div>
    </FormDialog>
  );
}
