import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { plural } from '../../base/format';
import type { Task } from '../../sim/task/task';
import { SCENARIO_NAMES, scenarioOf, TIER_NAMES } from '../../sim/task/tiers';
import { api } from '../api/client';
import { EpisodeViewer } from '../replay/episode-viewer';
import { Pending } from '../ui/notices';

export function TaskRow({
  task,
  children,
}: {
  readonly task: Task;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <>
      <span className="line">
        <strong className="clipped grow">{task.id}</strong>
        {children}
      </span>
      <span className="clipped muted second" title={task.instruction}>
        {task.instruction}
      </span>
    </>
  );
}

/** `version` is that of a task in the verification queue. */
export function PlanViewer({
  task,
  version,
  children,
}: {
  readonly task: string;
  readonly version?: number;
  readonly children: ReactNode;
}): ReactNode {
  const {
    data: recording,
    error,
    isPlaceholderData,
  } = useQuery({
    queryKey: ['preview', task, version],
    queryFn: () => api.tasks.preview({ task, queued: version !== undefined }),
    placeholderData: keepPreviousData,
  });
  if (!recording)
    return (
      <>
        <Pending error={error}>Playing the solver’s plan…</Pending>
        {error && children}
      </>
    );
  const { id, tier, level, apartment, crossRoom, explicit } = recording.definition;
  const kind = SCENARIO_NAMES[scenarioOf(recording.definition) - 1] ?? '';
  const facts = [
    id,
    level ? `${kind}, level ${level}` : TIER_NAMES[tier],
    apartment,
    `a plan of ${plural(recording.steps.length, 'step')}`,
    crossRoom && 'cross-room',
    !level && kind,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <EpisodeViewer
      recording={recording}
      isStale={isPlaceholderData}
      heading={
        <>
          <p className="clipped muted" title={facts}>
            {facts}
          </p>
          {explicit && (
            <p className="clipped muted" title={explicit}>
              In plain words: {explicit}
            </p>
          )}
        </>
      }
      footer={() => (
        // They belong to the chosen task, and wait until that is on screen.
        <fieldset
          className="plan-footer"
          disabled={isPlaceholderData}
          aria-busy={isPlaceholderData}
        >
          {children}
        </fieldset>
      )}
    />
  );
}
