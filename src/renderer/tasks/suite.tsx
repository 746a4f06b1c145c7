import { useMutation, useQuery } from '@tanstack/react-query';
import { Gamepad2, ListPlus, Play, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { plural } from '../../base/format';
import { mentions, queryOf } from '../../base/text-search';
import type { Task } from '../../sim/task/task';
import { FAMILIES, FAMILY_NAMES, PAPER_TIERS, SCENARIOS, TIER_NAMES } from '../../sim/task/tiers';
import { queries } from '../api/client';
import { openLaunch } from '../launch/open-launch';
import { useQueryParams } from '../navigation/hash-router';
import { go, setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { DeadLink } from '../shared/dead-link';
import { RowList } from '../shared/row-list';
import { Button } from '../ui/buttons';
import { Empty, Pending } from '../ui/notices';
import { Panes } from '../ui/panes';
import { SearchBox } from '../ui/search-box';
import { Select } from '../ui/select';
import { toast, toastError } from '../ui/toast';
import { GenerateDialog } from './generate-dialog';
import { PlanViewer, TaskRow } from './plan-viewer';

const PAPER_KINDS = PAPER_TIERS.flatMap((tier) => [
  [tier, TIER_NAMES[tier]] as const,
  ...SCENARIOS.flatMap((scenario, index) =>
    scenario.tier === tier ? [[String(index + 1), `\u00a0\u00a0${scenario.name}`] as const] : [],
  ),
]);

const CHALLENGE_KINDS = [
  ['challenge', TIER_NAMES.challenge] as const,
  ...FAMILIES.map((family) => [family, `\u00a0\u00a0${FAMILY_NAMES[family]}`] as const),
];

/** The challenge suite is apart from the 300, and is loaded only when it is chosen or linked to. */
function suiteOf(kind: string, id = ''): 'all' | 'challenge' {
  const isChallenge = kind ? CHALLENGE_KINDS.some(([name]) => name === kind) : id.startsWith('C-');
  return isChallenge ? 'challenge' : 'all';
}

type Filter = Readonly<Record<'kind' | 'apartment' | 'text', string>>;

function filtered(tasks: readonly Task[], { kind, apartment, text }: Filter): Task[] {
  const query = queryOf(text, 'prefix');
  return tasks.filter(
    (task) =>
      ['', task.tier, task.family ?? String(task.scenario)].includes(kind) &&
      ['', task.apartment].includes(apartment) &&
      (task.id.toLowerCase().startsWith(text.trim().toLowerCase()) ||
        mentions(`${task.instruction} ${task.explicit ?? ''}`, query)),
  );
}

export function Suite({
  tabs,
  id,
}: {
  readonly tabs: ReactNode;
  readonly id: string | undefined;
}): ReactNode {
  const [isGenerating, setGenerating] = useState(false);
  const enqueue = useMutation({ ...queries.queue.add.mutationOptions(), onError: toastError });
  const { kind: chosen = '', apartment = '', text = '' } = useQueryParams();
  const suite = suiteOf(chosen, id);
  const kind = chosen || (suite === 'challenge' ? suite : '');
  const { data: all, error } = useQuery(
    queries.tasks.browse.queryOptions({ input: suite === 'all' ? {} : { tasks: suite } }),
  );
  const filter = { kind, apartment, text };
  const tasks = filtered(all ?? [], filter);
  const selected = id ? all?.find((task) => task.id === id) : tasks[0];
  const rows = all?.filter((task) => task === selected || tasks.includes(task)) ?? [];
  function changeFilter(changes: Partial<Filter>): void {
    const next = { ...filter, ...changes };
    if (selected && suiteOf(next.kind) === suite && filtered([selected], next).length > 0)
      setParams(changes);
    else go(paths.tasks('suite', undefined, next), { replace: true });
  }
  const selection = tasks.length === all?.length ? suite : tasks.map((task) => task.id).join(',');

  const list = (
    <>
      <div className="filters">
        {tabs}
        <div className="fields tight">
          <Select
            label="Tier or scenario"
            options={[['', 'Any tier'], ...PAPER_KINDS, ...CHALLENGE_KINDS]}
            value={kind}
            onChange={(next) => changeFilter({ kind: next })}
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
            onChange={(next) => changeFilter({ apartment: next })}
          />
        </div>
        <SearchBox
          label="Search tasks"
          placeholder="Id or words"
          value={text}
          onChange={(next) => changeFilter({ text: next })}
        />
      </div>
      <RowList
        label="Tasks"
        rows={rows}
        selected={selected}
        hrefOf={(task) => paths.tasks('suite', task.id, filter)}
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
        {suite === 'challenge' && (
          <Button Icon={Plus} onClick={() => setGenerating(true)}>
            Generate more
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Panes side="left" label="the list of tasks" aside={list}>
      {!all && <Pending error={error}>Loading the tasks…</Pending>}
      {all && !selected && id && (
        <DeadLink onward={[paths.tasks('suite'), 'See the tasks']}>There is no such task.</DeadLink>
      )}
      {all && !selected && !id && (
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
      {isGenerating && (
        <GenerateDialog family={selected?.family ?? 'stop'} onClose={() => setGenerating(false)} />
      )}
    </Panes>
  );
}
