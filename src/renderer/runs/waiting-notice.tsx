import { Hourglass } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { describeWaiting } from '../../analysis/waiting-words';
import type { RunView } from '../../service/runs/views';

function Countdown({ run }: { readonly run: RunView }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const error = run.waits[0]?.error;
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
export function WaitingNotice({ run }: { readonly run: RunView }): ReactNode {
  return (run.waits.length > 0 || run.lockedSince !== null) && <Countdown run={run} />;
}
