import type { ReactNode } from 'react';
import { formatCost, formatNumber, plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { api } from '../api/client';
import { ConfirmDialog } from '../ui/form/confirm-dialog';
import { NumberField, TextAreaField, TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { Warnings } from '../ui/notices';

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
      description={`This deletes its ${plural(run.total, 'episode')} for good, with all tags and forks.${paid}`}
      action="Remove run"
      onClose={onClose}
      onConfirm={() => api.runs.remove({ run: run.id })}
    />
  );
}

/** The addresses of all its roles. */
function addressesOf({ manifest }: RunView): string[] {
  return Object.entries(manifest).flatMap(([name, value]) =>
    /baseUrl$/i.test(name) && typeof value === 'string' ? value : [],
  );
}

interface Amendment {
  maxTokens: number | null;
  timeout: number | null;
  attempts: number | null;
  maxCost: number | null;
  maxTotalTokens: number | null;
  /** One for each address. */
  keys: string[];
}

/** Offers whatever may have stopped a model's run. `together` are the runs that are resumed with it. */
export function ResumeDialog({
  run,
  together,
  onClose,
}: Props & { readonly together: readonly RunView[] }): ReactNode {
  const spent = (part: 'tokens' | 'cost'): number =>
    together.reduce((total, each) => total + each.spent[part], 0);
  const unfinished = together.filter(({ status }) => status === 'unfinished');
  const addresses = [...new Set(unfinished.flatMap(addressesOf))];
  const current = (name: string): string =>
    [...new Set(unfinished.map(({ manifest }) => manifest[name] ?? 'unchanged'))].join(', ');
  const defaultValues: Amendment = {
    maxTokens: null,
    timeout: null,
    attempts: null,
    maxCost: run.spent.costCap,
    maxTotalTokens: run.spent.tokenCap,
    keys: addresses.map(() => ''),
  };
  const form = useRequestForm({
    defaultValues,
    async send({ keys, maxTokens, timeout, attempts, ...caps }) {
      for (const [place, baseUrl] of addresses.entries())
        if (keys[place]) await api.keys.set({ baseUrl, key: keys[place] });
      return api.studies.resume({
        runs: unfinished.map(({ id }) => id),
        maxTokens: maxTokens ?? undefined,
        timeout: timeout ?? undefined,
        attempts: attempts ?? undefined,
        ...caps,
      });
    },
    onSuccess: onClose,
  });
  const { control } = form;
  return (
    <FormDialog
      title="Resume"
      description={`Spent so far: ${formatCost(spent('cost'))}, and ${formatNumber(spent('tokens'))} tokens.`}
      action="Resume"
      form={form}
      onClose={onClose}
    >
      <Warnings texts={[run.lastError ?? run.pause]} />
      <div className="fields three">
        <NumberField
          label="Max tokens"
          placeholder={current('maxTokens')}
          control={control}
          name="maxTokens"
        />
        <NumberField
          label="Timeout, seconds"
          placeholder={current('timeoutSeconds')}
          control={control}
          name="timeout"
        />
        <NumberField
          label="Attempts"
          placeholder={current('attempts')}
          control={control}
          name="attempts"
        />
      </div>
      <div className="fields">
        <NumberField label="Cap, dollars" placeholder="None" control={control} name="maxCost" />
        <NumberField
          label="Cap, tokens"
          placeholder="None"
          control={control}
          name="maxTotalTokens"
        />
      </div>
      {addresses.map((address, place) => (
        <TextField
          key={address}
          label={`Key for ${address}`}
          type="password"
          placeholder="Unchanged"
          control={control}
          name={`keys.${place}`}
        />
      ))}
    </FormDialog>
  );
}
