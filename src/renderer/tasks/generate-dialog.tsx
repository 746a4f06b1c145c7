import type { ReactNode } from 'react';
import { plural } from '../../base/format';
import { FAMILIES, FAMILY_NAMES, type Family } from '../../sim/task/tiers';
import { api } from '../api/client';
import { NumberField, SelectField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { save } from '../ui/save';
import { toast } from '../ui/toast';

interface Values {
  family: Family;
  level: number | null;
  count: number | null;
  seed: number | null;
}

interface Props {
  readonly family: Family;
  readonly onClose: () => void;
}

export function GenerateDialog({ family: first, onClose }: Props): ReactNode {
  const defaultValues: Values = { family: first, level: 1, count: 10, seed: 0 };
  const form = useRequestForm({
    defaultValues,
    async send({ family, level, count, seed }, signal) {
      const request = { family, level: level ?? 1, count: count ?? 1, seed: seed ?? 0 };
      return { ...request, ...(await api.tasks.generate(request, { signal })) };
    },
    onSuccess({ family, level, tasks, error }) {
      save(`${family} level ${level}`, 'json', new Blob([JSON.stringify(tasks, null, 2)]));
      toast(`Generated ${plural(tasks.length, 'task')}. ${error ?? ''}`.trim());
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog
      title="Generate challenge tasks"
      description="They are set in the five apartments, proved, and saved as a file. To run them, give its path as a new run’s tasks."
      action={form.isPending ? 'Generating…' : 'Generate and save'}
      form={form}
      onClose={onClose}
    >
      <SelectField
        control={control}
        name="family"
        label="Family"
        options={FAMILIES.map((family) => [family, FAMILY_NAMES[family]])}
      />
      <div className="fields three">
        <NumberField control={control} name="level" label="Level" />
        <NumberField control={control} name="count" label="Tasks" />
        <NumberField control={control} name="seed" label="Seed" />
      </div>
    </FormDialog>
  );
}
