import { useMutation, useQuery } from '@tanstack/react-query';
import { Gamepad2, ListPlus, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../base/format';
import { mentions, wordsOf } from '../../base/words';
import { SCENARIOS, TIER_NAMES, TIERS } from '../../sim/task/tiers';
import { queries } from '../api/client';
import { openLaunch } from '../launch/open-launch';
import { useQueryParams } from '../navigation/hash-router';
import { setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { RowList } from '../shared/row-list';
import { Button } from '../ui/buttons';
import { Empty, Pending } from '../ui/notices';
import { Panes } from '../ui/panes';
import { SearchBox } from '../ui/search-box';
import { Select } from '../ui/select';
import { toast, toastError } from '../ui/toast';
import { PlanViewer, TaskRow } from './plan-viewer';

const KINDS = TIERS.flatMap((tier) => [
  [tier, TIER_NAMES[tier]] as const,
  ...SCENARIOS.flatMap((scenario, index) =>
    scenario.tier === tier ? [[String(index + 1), `\u00a0\u00a0${scenario.name}`] as const] : [],
  ),
]);

export function Suite({
  tabs,
  id,
}: {
  readonly tabs: ReactNode;
  readonly id: string | undefined;
}): ReactNode {
  const { data: all, error } = useQuery(queries.tasks.browse.queryOptions({ input: {} }));
  const enqueue = useMutation({ ...queries.queue.add.mutationOptions(), onError: toastError });
  const { kind = '', apartment = '', text = '' } = useQueryParams();
  const words = wordsOf(text);
  const tasks = (all ?? []).filter(
    (task) =>
      ['', task.tier, String(task.scenario)].includes(kind) &&
      ['', task.apartment].includes(apartment) &&
      (task.id.toLowerCase().startsWith(text.trim().toLowerCase()) ||
        mentions(`${task.instruction} ${task.explicit ?? ''}`, words)),
  );
  const selected = tasks.find((task) => task.id === id) ?? tasks[0];
  const selection = tasks.length === all?.length ? 'all' : tasks.map((task) => task.id).join(',');

  const list = (
    <>
      <div className="filters">
        {tabs}
        <div className="fields tight">
          <Select
            label="Tier or scenario"
            options={[['', 'Any tier'], ...KINDS]}
            value={kind}
            onChange={(next) => setParams({ kind: next })}
          />
          <Select
            label="Apartment"
            options={[
              ['', 'Anywhere'],
              ...[...new Set(all?.map((task) => task.apartment))].map(
                (name) => [name, name] as const,
              ),
            ]}
            value={apartment}
            onChange={(next) => setParams({ apartment: next })}
          />
        </div>
        <SearchBox
          label="Search tasks"
          placeholder="Id or words"
          value={text}
          onChange={(next) => setParams({ text: next })}
        />
      </div>
      <RowList
        label="Tasks"
        rows={tasks}
        selected={selected}
        hrefOf={(task) => paths.tasks('suite', task.id, { kind, apartment, text })}
      >
        {(task) => (
          <TaskRow task={task}>
            <small className="muted number">
              {plural(task.requiredActions?.length ?? 0, 'step')}
            </small>
          </TaskRow>
        )}
      </RowList>
      <div className="list-footer">
        <Button
          Icon={Play}
          disabled={tasks.length === 0}
          onClick={() => openLaunch({ tasks: selection })}
        >
          Run {plural(tasks.length, 'task')}
        </Button>
      </div>
    </>
  );
  return (
    <Panes side="left" label="the list of tasks" aside={list}>
      {!all && <Pending error={error}>Loading the tasks…</Pending>}
      {all && !selected && (
        <Empty
          title="No task matches"
          action={
            <a className="button" href={paths.tasks('suite')}>
              Clear the filter
            </a>
          }
        />
      )}
      {selected && (
        <PlanViewer task={selected.id}>
          <div className="list-footer across">
            <Button
              Icon={Gamepad2}
              onClick={() => openLaunch({ kind: 'hand', tasks: selected.id })}
            >
              Play by hand
            </Button>
            <Button
              Icon={ListPlus}
              onClick={() =>
                enqueue.mutate(
                  { tasks: selected.id },
                  {
                    onSuccess: ({ added }) =>
                      toast(
                        `${selected.id} ${added ? 'now waits' : 'is already'} under “To verify”.`,
                      ),
                  },
                )
              }
            >
              Queue to verify
            </Button>
          </div>
        </PlanViewer>
      )}
    </Panes>
  );
}
