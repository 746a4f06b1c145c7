import { useQuery } from '@tanstack/react-query';
import { Microscope } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeSpending } from '../../analysis/format';
import { describePause } from '../../analysis/waiting-words';
import { queries } from '../api/client';
import { Button } from '../ui/buttons';
import { Problem, Warnings } from '../ui/notices';
import { AttributeDialog } from './attribute-dialog';
import { RerunProgress } from './rerun-progress';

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
  const [isOpen, setOpen] = useState(false);
  if (!data || !action) return <Problem error={error} />;
  const { obstacle, reruns } = data;
  if (obstacle) return <p className="muted">{obstacle}</p>;
  return (
    <>
      <div className="line attribute-controls">
        <Button
          Icon={Microscope}
          look="small"
          title="Rerun with one part of the agent repaired at a time"
          onClick={() => setOpen(true)}
        >
          {action}…
        </Button>
        {reruns?.status === 'running' && <RerunProgress reruns={reruns} />}
        {!episode && reruns && reruns.spent.tokens > 0 && (
          <small className="muted">The reruns have taken {describeSpending([reruns])}.</small>
        )}
      </div>
      <Warnings texts={[(reruns && describePause(reruns)) ?? reruns?.lastError ?? null]} />
      {isOpen && (
        <AttributeDialog
          run={run}
          episodes={episode ? [episode] : undefined}
          repeats={repeats}
          reruns={reruns}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
