import { useMutation } from '@tanstack/react-query';
import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { useDesign } from '../shared/use-designs';
import { Button } from '../ui/buttons';
import { Problem } from '../ui/notices';

/** The aided reruns, for as long as any is unfinished. */
export function AidProgress({ reruns }: { readonly reruns: RunView }): ReactNode {
  const pause = useMutation(queries.runs.pause.mutationOptions());
  const isOutside = !!useDesign(reruns.agent)?.outside;
  if (reruns.status === 'finished') return null;
  const isGoing = reruns.status === 'running';
  return (
    <div className="line aid-progress">
      {isGoing && <progress value={reruns.progress} aria-label="Progress of the aided reruns" />}
      <output className="muted">
        {formatNumber(reruns.ended)} of {formatNumber(reruns.total)} aided reruns ended.
        {!isGoing && ` ${reruns.pause ?? reruns.lastError ?? ''} Test again to go on.`}
      </output>
      {isGoing && !isOutside && (
        <Button
          Icon={Pause}
          look="small"
          disabled={!!reruns.pause}
          onClick={() => pause.mutate({ run: reruns.id })}
        >
          Pause
        </Button>
      )}
      <Problem error={pause.error} />
    </div>
  );
}
