import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { plural } from '../../base/format';
import type { RunSettings } from '../../records/settings/schema';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { draftOf } from '../launch/draft';
import { openLaunch } from '../launch/open-launch';
import { filtered } from '../shared/episode-filter';
import { FormModal } from '../ui/controlled-fields';

interface Props {
  readonly run: RunView;
  /** The run's own, with the edited prompts. */
  readonly request: RunSettings;
  readonly children: (open: () => void) => ReactNode;
}

/** Asks which tasks, and hands over to the form for a new run, which warns of a set that an outcome chose. */
export function RunOnTasks({ run, request, children }: Props): ReactNode {
  const [chosen, setChosen] = useState<number | null>(null);
  const episodes =
    useQuery(queries.episodes.list.queryOptions({ input: { run: run.id } })).data ?? [];
  const failed = [...new Set(filtered(episodes, { outcome: 'failed' }).map(({ task }) => task))];
  const sets: { title: string; note: string; tasks: string; chosenFrom?: string }[] = [
    {
      title: 'The same tasks as the run',
      note: 'Every task pairs with its old result.',
      tasks: request.tasks,
    },
    { title: 'The dev half', note: 'For trying prompts out.', tasks: 'dev' },
    { title: 'The test half', note: 'For confirming the one that you chose.', tasks: 'test' },
    ...(failed.length > 0
      ? [
          {
            title: `The ${plural(failed.length, 'task')} that it failed`,
            note: 'Chosen by an earlier outcome, so a gain there proves little.',
            tasks: failed.join(','),
            chosenFrom: run.name,
          },
        ]
      : []),
  ];
  function submit(): void {
    const { tasks = request.tasks, chosenFrom } = sets[chosen ?? 0] ?? {};
    setChosen(null);
    openLaunch(draftOf({ ...request, tasks, chosenFrom }));
  }
  return (
    <>
      {children(() => setChosen(0))}
      {chosen !== null && (
        <FormModal
          title="Run the edited prompts"
          description="On which tasks? All other settings are the run’s, and can be changed next."
          action="Next"
          isPending={false}
          onClose={() => setChosen(null)}
          onSubmit={submit}
        >
          {sets.map(({ title, note }, index) => (
            <label key={title} className="check">
              <input
                type="radio"
                name="tasks"
                checked={index === chosen}
                onChange={() => setChosen(index)}
              />
              <span>
                {title} <small className="muted block">{note}</small>
              </span>
            </label>
          ))}
        </FormModal>
      )}
    </>
  );
}
