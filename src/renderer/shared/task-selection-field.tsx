import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { failedSelection } from '../../base/failed-selection';
import { TextField } from '../ui/form/fields';
import { useField, type Binding } from '../ui/form/use-field';
import { failureCount } from './run-facts';
import { useRuns } from './use-runs';
import { TASK_SELECTIONS, useTaskCount } from './use-task-count';

const RUNS_SUGGESTED = 5;

/** A selection of tasks, with a count of those that it matches. Empty means all. */
export function TaskSelectionField<Values extends FieldValues>({
  only,
  ...binding
}: Binding<Values, string> & { readonly only?: string }): ReactNode {
  const { value } = useField<Values, string>(binding);
  const failures = useRuns()
    .filter((run) => failureCount(run) > 0)
    .slice(0, RUNS_SUGGESTED)
    .map(({ name }) => failedSelection(name));
  return (
    <TextField
      {...binding}
      label="Tasks"
      placeholder="all"
      suggestions={[...TASK_SELECTIONS, ...failures]}
      {...useTaskCount(value, only)}
    />
  );
}
