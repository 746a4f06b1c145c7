import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatCost, formatNumber, plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { FormModal, NumberField, TextField } from '../ui/controlled-fields';
import { Field } from '../ui/field';

interface Props {
  readonly run: RunView;
  readonly onClose: () => void;
}

export function EditDialog({ run, onClose }: Props): ReactNode {
  const [name = '', setName] = useState<string | undefined>(run.name);
  const [note, setNote] = useState(run.note ?? '');
  const { mutate, isPending, error } = useMutation(queries.runs.update.mutationOptions());
  return (
    <FormModal
      title="Name and note"
      description="Its settings and results stay as they are."
      action="Save"
      isPending={isPending}
      error={error}
      onClose={onClose}
      onSubmit={() => mutate({ run: run.id, name, note }, { onSuccess: onClose })}
    >
      <TextField label="Name" value={name} onChange={setName} />
      <Field label="Note" hint="The search finds it.">
        {(id) => (
          <textarea
            id={id}
            rows={4}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        )}
      </Field>
    </FormModal>
  );
}

export function RemoveDialog({ run, onClose }: Props): ReactNode {
  const { mutate, isPending, error } = useMutation(queries.runs.remove.mutationOptions());
  const paid = run.spent.cost > 0 ? ` It cost ${formatCost(run.spent.cost)}.` : '';
  return (
    <FormModal
      title={`Remove “${run.name}”?`}
      description={`Its ${plural(run.total, 'episode')} are deleted for good, with their tags and forks.${paid}`}
      action="Remove run"
      isDangerous
      isPending={isPending}
      error={error}
      onClose={onClose}
      onSubmit={() => mutate({ run: run.id })}
    />
  );
}

/** For a run that has a cap, which may be why it stopped. */
export function ResumeDialog({
  run,
  together,
  onClose,
}: Props & { readonly together: readonly RunView[] }): ReactNode {
  const [maxCost, setCost] = useState(run.spent.costCap ?? undefined);
  const [maxTotalTokens, setTokens] = useState(run.spent.tokenCap ?? undefined);
  const { mutate, isPending, error } = useMutation(queries.studies.resume.mutationOptions());
  const spent = (part: 'tokens' | 'cost'): number =>
    together.reduce((total, each) => total + each.spent[part], 0);
  const runs = together.filter(({ status }) => status === 'unfinished').map(({ id }) => id);
  return (
    <FormModal
      title="Resume"
      description={`Spent so far: ${formatCost(spent('cost'))}, and ${formatNumber(spent('tokens'))} tokens. An empty cap is none.`}
      action="Resume"
      isPending={isPending}
      error={error}
      onClose={onClose}
      onSubmit={() =>
        mutate(
          { runs, maxCost: maxCost ?? null, maxTotalTokens: maxTotalTokens ?? null },
          { onSuccess: onClose },
        )
      }
    >
      <div className="fields">
        <NumberField label="Cap, dollars" value={maxCost} onChange={setCost} />
        <NumberField label="Cap, tokens" value={maxTotalTokens} onChange={setTokens} />
      </div>
    </FormModal>
  );
}
