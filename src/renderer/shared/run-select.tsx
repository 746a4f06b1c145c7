import type { ReactNode } from 'react';
import type { RunView } from '../../service/runs/views';
import { Select } from '../ui/select';
import { runTitle } from './run-facts';

interface Props {
  readonly label: string;
  readonly runs: readonly RunView[];
  readonly value: RunView;
  readonly onChange: (id: string) => void;
}

export function RunSelect({ label, runs, value, onChange }: Props): ReactNode {
  return (
    <Select
      label={label}
      options={runs.map((run) => [run.id, runTitle(run)])}
      value={value.id}
      onChange={onChange}
    />
  );
}
