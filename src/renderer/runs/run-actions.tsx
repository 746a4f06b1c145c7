import { useMutation } from '@tanstack/react-query';
import {
  ChartColumn,
  CopyPlus,
  Gamepad2,
  Pause,
  Pencil,
  Play,
  Repeat2,
  RotateCw,
  Square,
  Trash2,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { failedSelection } from '../../base/failed-selection';
import type { RunView } from '../../service/runs/views';
import { api } from '../api/client';
import { openLaunch } from '../launch/open-launch';
import { paths } from '../navigation/paths';
import { isByHand } from '../shared/design-facts';
import { failureCount } from '../shared/run-facts';
import { useDesign } from '../shared/use-designs';
import { ExportMenu } from '../transfer/export-menu';
import { Button, IconButton } from '../ui/buttons';
import { Problem } from '../ui/notices';
import { ResumeDialog } from './resume-dialog';
import { EditDialog, RemoveDialog } from './run-dialogs';

/** A study's runs are paused, stopped and resumed together. */
export function RunActions({
  runs,
  run,
}: {
  readonly runs: readonly RunView[];
  readonly run: RunView;
}): ReactNode {
  const [open, setOpen] = useState<'edit' | 'remove' | 'resume' | null>(null);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work(),
  });
  const together = run.study ? runs.filter(({ study }) => study === run.study) : [run];
  const idsOf = (wanted: RunView['status']): string[] =>
    together.filter(({ status }) => status === wanted).map(({ id }) => id);
  const [running, waiting] = [idsOf('running'), idsOf('unfinished').reverse()];
  // A run that has ended may still have forks or reruns that play, and stopping it reaches them.
  const playing = running.length === 0 && run.isForking ? [run.id] : running;
  const stop = (how: 'pause' | 'cancel'): void =>
    mutate(() => Promise.all(playing.map((id) => api.runs[how]({ run: id }))));
  const design = useDesign(run.agent);
  const resume = (): void =>
    design?.isPaid ? setOpen('resume') : mutate(() => api.studies.resume({ runs: waiting }));
  const isBuiltIn = !!design && !design.outside;
  const whole = run.study ? ' study' : '';
  async function rerunFailures(): Promise<void> {
    const { adaptive: _, budget: __, ...settings } = await api.runs.request({ run: run.id });
    openLaunch({ copy: { ...settings, tasks: failedSelection(run.name), only: undefined } });
  }
  const close = (): void => setOpen(null);

  return (
    <>
      {running.length > 0 && isBuiltIn && (
        <Button
          Icon={Pause}
          title="Make no further call, and keep the answers in flight"
          disabled={isPending || (run.status === 'running' && !!run.pause)}
          onClick={() => stop('pause')}
        >
          Pause{whole}
        </Button>
      )}
      {playing.length > 0 && (
        <Button
          Icon={Square}
          title="Stop at once. It can be resumed."
          disabled={isPending}
          onClick={() => stop('cancel')}
        >
          {running.length > 0 ? `Stop${whole}` : 'Stop reruns'}
        </Button>
      )}
      {running.length === 0 && waiting.length > 0 && isBuiltIn && (
        <Button Icon={RotateCw} look="primary" disabled={isPending} onClick={resume}>
          Resume{whole}
        </Button>
      )}
      {isByHand(design) && run.status === 'unfinished' && (
        <a className="button primary" href={paths.play(run.id)}>
          <Gamepad2 /> Play on
        </a>
      )}
      <a className="button" href={paths.replay(run.id)}>
        <Play /> {run.status === 'running' ? 'Watch live' : 'Replay'}
      </a>
      {isBuiltIn && run.status !== 'running' && failureCount(run) > 0 && (
        <Button
          Icon={Repeat2}
          title="A new run of the tasks that it failed. You can change its settings first."
          onClick={() => mutate(rerunFailures)}
        >
          Rerun failures
        </Button>
      )}
      {run.study && (
        <a className="button" href={paths.compare(together.map(({ id }) => id).reverse())}>
          <ChartColumn /> Study results
        </a>
      )}
      <span className="line snug">
        {isBuiltIn && (
          <IconButton
            Icon={CopyPlus}
            label="New run with these settings"
            onClick={() =>
              mutate(async () => openLaunch({ copy: await api.runs.request({ run: run.id }) }))
            }
          />
        )}
        <ExportMenu runs={[run]} />
        <IconButton Icon={Pencil} label="Rename or annotate" onClick={() => setOpen('edit')} />
        <IconButton Icon={Trash2} label="Remove" onClick={() => setOpen('remove')} />
      </span>
      <Problem error={error} />
      {open === 'edit' && <EditDialog run={run} onClose={close} />}
      {open === 'remove' && <RemoveDialog run={run} onClose={close} />}
      {open === 'resume' && (
        <ResumeDialog run={run} together={together.toReversed()} onClose={close} />
      )}
    </>
  );
}
