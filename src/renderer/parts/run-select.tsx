import type { ReactNode } from 'react';
import type { RunView } from '../../service/views';

interface Props {
  readonly label: string;
  readonly runs: readonly RunView[];
  readonly value: RunView;
  readonly onChange: (id: string) => void;
}

export function RunSelect({ label, runs, value, onChange }: Props): ReactNode {
  return (
    <select
      aria-label={label}
      value={value.id}
      onChange={({ target }) => {
        onChange(target.value);
        // Gives the keyboard back to the screen's shortcuts.
        target.blur();
      }}
    >
      {runs.map((run) => (
        <option key={run.id} value={run.id}>
          {run.name}
          {run.privileged ? ' (privileged)' : ''}
        </option>
      ))}
    </select>
  );
}
