import type { ReactNode } from 'react';
import { TASK_SELECTIONS, useTaskCount } from '../shared/use-task-count';
import { TextField } from '../ui/controlled-fields';

interface Props {
  readonly value: string | undefined;
  readonly fault?: string | undefined;
  readonly onChange: (tasks: string | undefined) => void;
}

export function TasksField({ value, fault, onChange }: Props): ReactNode {
  const { hint, error } = useTaskCount(value);
  return (
    <TextField
      label="Tasks"
      placeholder="all"
      options={TASK_SELECTIONS}
      value={value}
      fault={fault ?? error}
      hint={hint}
      onChange={onChange}
    />
  );
}
