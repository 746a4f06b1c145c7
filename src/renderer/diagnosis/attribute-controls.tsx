import { useMutation, useQuery } from '@tanstack/react-query';
import { Microscope, Pause } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describePause } from '../../analysis/waiting-words';
import { formatNumber } from '../../base/format';
import { queries } from '../api/client';
import { Button } from '../ui/buttons';
import { Problem, Warnings } from '../ui/notices';
import { AttributeDialog } from './attribute-dialog';

interface Props {
  readonly run: string;
  /** By default every failure of the run. */
  readonly episode?: string;
  /** The button's text. False if there is nothing left to do. */
  readonly action: string | false;
  readonly repeats?: number | undefined;
}

/** Starts an attribution, and follows the reruns that are under way. */
export function AttributeControls({ run, episode, action, repeats }: Props): ReactNode {
  const { data, error } = useQuery(queries.attribution.status.queryOptions({ input: { run } }));
  const pause = useMutation(queries.runs.pause.mutationOptions());
  const [isOpen, setOpen] = useState(false);
  if (!data || !action) return <Problem error={error} />;
  const { obstacle, reruns } = data;
  if (obstacle) return <p className="muted">{obstacle}</p>;
  const isGoing = reruns?.status === 'running';
  return (
    <>
      <div className="line attribute-controls">
        <Button Icon={Microscope} look="small" onClick={() => setOpen(true)}>
          {action}…
        </Button>
        {isGoing && (
          <>
            <progress value={reruns.progress} aria-label="Progress of the reruns" />
            <output className="muted unbroken">
              {formatNumber(reruns.ended)} of {formatNumber(reruns.total)}
            </output>
            <Button
              Icon={Pause}
              look="small"
              disabled={!!reruns.pause}
              onClick={() => pause.mutate({ run: reruns.id })}
            >
              Pause
            </Button>
          </>
        )}
      </div>
      <Warnings texts={[(reruns && describePause(reruns)) ?? reruns?.lastError ?? null]} />
      <Problem error={pause.error} />
      {isOpen && (
        <AttributeDialog
          run={run}
          episode={episode}
          repeats={repeats}
          reruns={reruns}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
