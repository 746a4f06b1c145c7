import type { ReactNode } from 'react';
import { useDesigns } from '../shared/use-designs';
import { closeDialog, openDialog } from '../ui/dialog-host';
import { CheckField, SelectField, TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { save } from '../ui/save';
import { DatasetDialog } from './dataset-dialog';
import { fetchExport } from './fetch-export';

const FORMATS = [
  ['sft', 'Successes, for fine-tuning (SFT)'],
  ['dpo', 'A better action and the one taken (DPO)'],
] as const;

const DEFAULTS = {
  format: 'sft' as (typeof FORMATS)[number][0],
  design: '',
  only: '',
  where: '',
  corrections: false,
  whole: false,
};

interface Props {
  readonly runs: string[];
  readonly name: string;
}

export function TrainingDataDialog({ runs, name }: Props): ReactNode {
  const designs = useDesigns().filter(({ roles }) => roles.length > 0);
  const form = useRequestForm({
    defaultValues: DEFAULTS,
    async send({ format, design, only, where, ...ofSft }, signal) {
      const request = {
        runs,
        format,
        where,
        ...(design && { design }),
        ...(only.trim() && { only }),
        ...(format === 'sft' && ofSft),
      };
      return { format, ...(await fetchExport(request, signal)) };
    },
    onSuccess({ format, content, summary }) {
      save(`${name} ${format}`, 'jsonl', content);
      if (summary) openDialog(<DatasetDialog summary={summary} />);
    },
  });
  const { control, isPending } = form;
  return (
    <FormDialog
      title="Save training data"
      description="JSON Lines that TRL’s trainers read as they are."
      action={isPending ? 'Writing…' : 'Save'}
      form={form}
      onClose={closeDialog}
    >
      <SelectField control={control} name="format" label="Rows" options={FORMATS} />
      <SelectField
        control={control}
        name="design"
        label="Prompts"
        options={[
          ['', 'The run’s own, or else react’s'],
          ...designs.map((design) => [design.name, design.name] as const),
        ]}
      />
      <TextField
        control={control}
        name="only"
        label="Only these tasks"
        hint="dev keeps the test split out."
        placeholder="All"
      />
      <TextField control={control} name="where" label="Query" placeholder="tier:basic" />
      {form.watch('format') === 'sft' && (
        <>
          <CheckField control={control} name="corrections">
            Add the expert’s correction of each failure
          </CheckField>
          <CheckField control={control} name="whole">
            A whole conversation in each row, for TRL’s assistant_only_loss
          </CheckField>
        </>
      )}
    </FormDialog>
  );
}
