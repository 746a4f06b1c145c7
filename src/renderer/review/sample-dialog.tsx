import type { ReactNode } from 'react';
import { plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { api } from '../api/client';
import { failureCount } from '../shared/run-facts';
import { ChecklistField, NumberField, TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';

interface Values {
  name: string;
  size: number | null;
  seed: number | null;
  runs: string[];
}

const BLANK: Values = { name: '', size: null, seed: null, runs: [] };

export function SampleDialog({
  runs,
  count,
  onClose,
}: {
  readonly runs: readonly RunView[];
  readonly count: number;
  readonly onClose: () => void;
}): ReactNode {
  const fallback = { name: `Sample ${count + 1}`, size: 30, seed: 0 };
  const form = useRequestForm({
    defaultValues: BLANK,
    send: ({ name, size, seed, runs: chosen }) =>
      api.reviews.create({
        name: name || fallback.name,
        size: size ?? fallback.size,
        seed: seed ?? fallback.seed,
        runs: chosen,
      }),
    onSuccess: onClose,
  });
  const { control } = form;
  return (
    <FormDialog
      form={form}
      title="New blind sample"
      description="Failures are drawn at random from the chosen runs, and mixed."
      action="Draw sample"
      onClose={onClose}
    >
      <div className="fields wide-first">
        <TextField control={control} name="name" label="Name" placeholder={fallback.name} />
        <NumberField
          control={control}
          name="size"
          label="Episodes"
          placeholder={String(fallback.size)}
        />
        <NumberField
          control={control}
          name="seed"
          label="Seed"
          placeholder={String(fallback.seed)}
        />
      </div>
      <ChecklistField
        control={control}
        name="runs"
        label="Runs"
        options={runs.filter(failureCount).map((run) => [
          run.id,
          <>
            <span className="clipped grow">{run.name}</span>{' '}
            <span className="muted">{plural(failureCount(run), 'failure')}</span>
          </>,
        ])}
      />
    </FormDialog>
  );
}
