import { useIsMutating, useQuery } from '@tanstack/react-query';
import { Hourglass } from 'lucide-react';
import { use, useEffect, useState, type ReactNode } from 'react';
import { describeLastAttempt, describeWaiting } from '../../analysis/waiting-words';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { IsOutOfReach } from '../api/use-live-data';
import { useDesign } from './use-designs';

interface Props {
  readonly run: Pick<RunView, 'waits' | 'lockedSince'>;
}

function Countdown({ run }: Props): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const error = describeLastAttempt(run.waits);
  const waiting = describeWaiting(run, now);
  return (
    <p className="problem mild" role="timer" title={[waiting, error].filter(Boolean).join('\n')}>
      <Hourglass />
      <span>
        <span>{waiting}</span>
        {error && <small className="block muted">{error}</small>}
      </span>
    </p>
  );
}

/**
 * What the run is waiting for, with the server's own words. Waits come and go by the second, so while
 * a model plays their place is kept, and nothing below it moves.
 */
export function WaitingNotice({ run }: { readonly run: RunView }): ReactNode {
  const isOutOfReach = use(IsOutOfReach);
  const isPaid = useDesign(run.agent)?.isPaid;
  const isWaiting = run.waits.length > 0 || run.lockedSince !== null;
  if (!isWaiting && !(isPaid && (run.status === 'running' || run.isForking))) return null;
  return (
    <div className="waiting-notice">
      {isWaiting && !isOutOfReach ? (
        <Countdown run={run} />
      ) : (
        <p className="problem calm">
          <Hourglass />
          {isOutOfReach
            ? 'This may have stopped since it was last heard of.'
            : run.isQueued
              ? 'It starts when the runs ahead of it have ended.'
              : 'No call is slow or being tried again.'}
        </p>
      )}
    </div>
  );
}

function PolledWaits(): ReactNode {
  const waits =
    useQuery(queries.endpoints.waits.queryOptions({ refetchInterval: 1000, gcTime: 0 })).data ?? [];
  return (
    <div className="floating-notice">
      {waits.length > 0 && <Countdown run={{ waits, lockedSince: null }} />}
    </div>
  );
}

/** The same for a request of the window's own that calls a model, such as a tried prompt. It shows above any dialog. */
export function RequestWaits(): ReactNode {
  return useIsMutating() > 0 && <PolledWaits />;
}
