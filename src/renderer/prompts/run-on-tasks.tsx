import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { failedSelection } from '../../base/failed-selection';
import { plural } from '../../base/format';
import type { RunSettings } from '../../records/settings/schema';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { openLaunch } from '../launch/open-launch';
import { filtered } from '../shared/episode-filter';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';

interface TaskSet {
  readonly title: string;
  readonly note: string;
  readonly tasks: string;
  readonly only?: string | undefined;
}

function useTaskSets(run: RunView, own: RunSettings): TaskSet[] {
  const episodes =
    useQuery(queries.episodes.list.queryOptions({ input: { run: run.id } })).data ?? [];
  const failed = [...new Set(filtered(episodes, { outcome: 'failed' }).map(({ task }) => task))];
  const failures = {
    title: `The ${plural(failed.length, 'task')} that it failed`,
    note: 'Chosen by an earlier outcome, so a gain there proves little.',
    tasks: failedSelection(run.name),
  };
  return [
    {
      title: 'The same tasks as the run',
      note: 'Every task pairs with its old result.',
      tasks: own.tasks,
      only: own.only,
    },
    { title: 'The dev half', note: 'For trying prompts out.', tasks: 'dev' },
    { title: 'The test half', note: 'For confirming the one that you chose.', tasks: 'test' },
    ...(failed.length > 0 ? [failures] : []),
  ];
}

interface Props {
  readonly run: RunView;
  /** The run's own, with the edited prompts. */
  readonly settings: RunSettings;
  readonly onClose: () => void;
}

/** Asks which tasks, and hands over to the form for a new run, which warns of a set that an outcome chose. */
export function RunOnTasks({ run, settings, onClose }: Props): ReactNode {
  const sets = useTaskSets(run, settings);
  const form = useRequestForm({
    defaultValues: { set: '0' },
    send: ({ set }) => sets[Number(set)],
    onSuccess(set) {
      onClose();
      openLaunch({
        copy: { ...settings, tasks: set?.tasks ?? settings.tasks, only: set?.only },
      });
    },
  });
  return (
    <FormDialog
      form={form}
      title="Run the edited prompts"
      description="On which tasks? All other settings are the run’s, and can be changed next."
      action="Next"
      onClose={onClose}
    >
      {sets.map(({ title, note }, index) => (
        <label key={title} className="check">
          <input type="radio" value={index} {...form.register('set')} />
          <span>
            {title} <small className="muted block">{note}</small>
          </span>
        </label>
      ))}
    </FormDialog>
  );
}
