import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { failureCount } from '../shared/run-facts';
import { Check } from '../ui/check';
import { FormModal, NumberField, TextField } from '../ui/controlled-fields';
import { toggled } from '../ui/toggled';

export function SampleDialog({
  runs,
  count,
  onClose,
}: {
  readonly runs: readonly RunView[];
  readonly count: number;
  readonly onClose: () => void;
}): ReactNode {
  const [name, setName] = useState<string>();
  const [size, setSize] = useState<number>();
  const [seed, setSeed] = useState<number>();
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const { mutate, isPending, error } = useMutation(queries.reviews.create.mutationOptions());
  const usual = { name: `Sample ${count + 1}`, size: 30 };
  return (
    <FormModal
      title="New blind sample"
      description="Failures are drawn at random from the chosen runs, and mixed."
      action="Draw sample"
      isPending={isPending}
      error={error}
      onClose={onClose}
      onSubmit={() =>
        mutate(
          { name: name ?? usual.name, runs: [...chosen], size: size ?? usual.size, seed },
          { onSuccess: onClose },
        )
      }
    >
      <div className="fields wide-first">
        <TextField label="Name" placeholder={usual.name} value={name} onChange={setName} />
        <NumberField
          label="Episodes"
          placeholder={String(usual.size)}
          value={size}
          onChange={setSize}
        />
        <NumberField label="Seed" placeholder="0" value={seed} onChange={setSeed} />
      </div>
      <div className="field" role="group" aria-label="Runs">
        <span>Runs</span>
        {runs.filter(failureCount).map((run) => (
          <Check
            key={run.id}
            checked={chosen.includes(run.id)}
            onChange={() => setChosen(toggled(chosen, run.id))}
          >
            <span className="clipped grow">{run.name}</span>{' '}
            <span className="muted">{plural(failureCount(run), 'failure')}</span>
          </Check>
        ))}
      </div>
    </FormModal>
  );
}
