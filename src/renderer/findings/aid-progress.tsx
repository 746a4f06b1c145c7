import type { ReactNode } from 'react';
import { describePause } from '../../analysis/waiting-words';
import type { RunView } from '../../service/runs/views';
import { RerunProgress } from '../diagnosis/rerun-progress';
import { describeReruns } from '../shared/run-facts';
import { Warnings } from '../ui/notices';

/** The aided reruns, for as long as any is unfinished. */
export function AidProgress({ reruns }: { readonly reruns: RunView }): ReactNode {
  if (reruns.status === 'finished') return null;
  return (
    <>
      <div className="line aid-progress">
        <span className="unbroken">Aided reruns:</span>
        {reruns.status === 'running' ? (
          <RerunProgress reruns={reruns} />
        ) : (
          `${describeReruns(reruns)}. Test again to go on.`
        )}
      </div>
      <Warnings texts={[describePause(reruns) ?? reruns.lastError]} />
    </>
  );
}
