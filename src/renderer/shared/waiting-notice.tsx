import { useIsMutating, useQuery } from '@tanstack/react-query';
import { Hourglass } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { describeLastAttempt, describeWaiting } from '../../analysis/waiting-words';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';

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
  return (
    <p className="problem mild" role="timer">
      <Hourglass />
      <span>
        {describeWaiting(run, now)}
        {error && <small className="block muted">{error}</small>}
      </span>
    </p>
  );
}

/** What the run is waiting for, with the server's own words. */
export function WaitingNotice({ run }: Props): ReactNode {
  return (run.waits.length > 0 || run.lockedSince !== null) && <Countdown run={run} />;
}

function PolledWaits(): ReactNode {
  const waits =
    useQuery(queries.endpoints.waits.queryOptions({ refetchInterval: 1000, gcTime: 0 })).data ?? [];
  return (
    <div className="floating-notice">
      <WaitingNotice run={{ waits, lockedSince: null }} />
    </div>
  );
}

/** The same for a request of the window's own that calls a model, such as a tried prompt. It shows above any dialog. */
export function RequestWaits(): ReactNode {
  return useIsMutating() > 0 && <PolledWaits />;
}
