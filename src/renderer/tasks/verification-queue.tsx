import { useQuery } from '@tanstack/react-query';
import { Download, ListPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { plural } from '../../base/format';
import type { QueueEntry } from '../../service/tasks/views';
import { api, queries } from '../api/client';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { useRedirect } from '../navigation/use-redirect';
import { DeadLink } from '../shared/dead-link';
import { nextWaiting } from '../shared/next-waiting';
import { RowList } from '../shared/row-list';
import { TaskSelectionField } from '../shared/task-selection-field';
import { Button } from '../ui/buttons';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { Empty, Pending } from '../ui/notices';
import { Panes } from '../ui/panes';
import { save } from '../ui/save';
import { PlanViewer, TaskRow } from './plan-viewer';
import { VerdictForm } from './verdict-form';

const STATUSES: Readonly<Record<QueueEntry['status'], readonly [title: string, tone: string]>> = {
  pending: ['Waiting', 'neutral'],
  accepted: ['Accepted', 'good'],
  needs_revision: ['To revise', 'warning'],
  discarded: ['Discarded', 'bad'],
};

function AddDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const form = useRequestForm({
    defaultValues: { tasks: '' },
    send: ({ tasks }) => api.queue.add({ tasks: tasks || undefined }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title="Add tasks to verify"
      description="Each is proved by the solver first. Shipped ones will do, or a file from “prism tasks generate”."
      action={form.isPending ? 'Proving…' : 'Add'}
      form={form}
      onClose={onClose}
    >
      <TaskSelectionField control={form.control} name="tasks" />
    </FormDialog>
  );
}

export function VerificationQueue({
  tabs,
  id,
}: {
  readonly tabs: ReactNode;
  readonly id: string | undefined;
}): ReactNode {
  const { data, error } = useQuery(queries.queue.list.queryOptions());
  const [isAdding, setAdding] = useState(false);
  const entries = data ?? [];
  const waiting = entries.filter(({ status }) => status === 'pending');
  const accepted = entries.filter(({ status }) => status === 'accepted').map(({ task }) => task);
  const selected = id ? entries.find(({ task }) => task.id === id) : (waiting[0] ?? entries[0]);
  useRedirect(selected && !id && paths.tasks('queue', selected.task.id));
  function moveOn(from: QueueEntry): void {
    const next = nextWaiting(entries, from, ({ status }) => status === 'pending');
    if (next) go(paths.tasks('queue', next.task.id), { replace: true });
  }
  const add = (
    <Button Icon={ListPlus} onClick={() => setAdding(true)}>
      Add tasks
    </Button>
  );

  const list = (
    <>
      <div className="filters">{tabs}</div>
      <RowList
        label="Tasks to verify"
        rows={entries}
        selected={selected}
        hrefOf={({ task }) => paths.tasks('queue', task.id)}
      >
        {({ task, status }) => (
          <TaskRow task={task}>
            <span className={`badge ${STATUSES[status][1]}`}>{STATUSES[status][0]}</span>
          </TaskRow>
        )}
      </RowList>
      {entries.length > 0 && (
        <div className="list-footer">
          <output>
            <strong>
              {entries.length - waiting.length} of {entries.length}
            </strong>{' '}
            judged
          </output>
          {add}
          <Button
            Icon={Download}
            disabled={accepted.length === 0}
            onClick={() =>
              save('accepted tasks', 'json', new Blob([JSON.stringify(accepted, null, 2)]))
            }
          >
            Save {plural(accepted.length, 'accepted task')}
          </Button>
        </div>
      )}
    </>
  );
  return (
    <Panes side="left" label="the verification queue" aside={list}>
      {!data && <Pending error={error}>Loading the queue…</Pending>}
      {data && !selected && id && (
        <DeadLink onward={[paths.tasks('queue'), 'Open the queue']}>
          Its task is not in this database’s queue.
        </DeadLink>
      )}
      {data && !selected && !id && (
        <Empty title="No task waits for a verdict" action={add}>
          The solver proves that a task can be done. Only a person can say that its wording asks for
          what its goal checks.
        </Empty>
      )}
      {selected && (
        <PlanViewer task={selected.task.id} version={selected.version}>
          <VerdictForm
            key={`${selected.task.id} ${selected.version}`}
            entry={selected}
            onJudged={() => moveOn(selected)}
          />
        </PlanViewer>
      )}
      {isAdding && <AddDialog onClose={() => setAdding(false)} />}
    </Panes>
  );
}
