import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { TextField } from '../ui/form/fields';
import { useField, type Binding } from '../ui/form/use-field';
import { TASK_SELECTIONS, useTaskCount } from './use-task-count';

/** A selection of tasks, with a count of those that it matches. Empty means all. */
export function TaskSelectionField<Values extends FieldValues>(
  binding: Binding<Values, string>,
): ReactNode {
  const { value } = useField<Values, string>(binding);
  return (
    <TextField
      {...binding}
      label="Tasks"
      placeholder="all"
      suggestions={TASK_SELECTIONS}
      {...useTaskCount(value)}
    />
  );
}
