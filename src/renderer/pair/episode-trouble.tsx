import { useMutation, useQuery } from '@tanstack/react-query';
import { Gamepad2, RotateCw, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isScored } from '../../analysis/outcome';
import type { Replay } from '../../service/episodes/views';
import { queries } from '../api/client';
import { paths } from '../navigation/paths';
import { ResumeDialog } from '../runs/resume-dialog';
import { WaitingNotice } from '../shared/waiting-notice';
import { isByHand } from '../shared/design-facts';
import { useDesign } from '../shared/use-designs';
import { Button } from '../ui/buttons';
import { Problem, Warnings } from '../ui/notices';

/** Why an episode is not going on, and the way to make it. */
export function EpisodeTrouble({ replay }: { readonly replay: Replay }): ReactNode {
  const { id, fork, error, outcome } = replay;
  const isOpen = !isScored(outcome);
  const { data } = useQuery(
    queries.runs.get.queryOptions({ input: { run: replay.run }, enabled: isOpen }),
  );
  const run = isOpen ? data : undefined;
  const design = useDesign(run?.agent);
  const resume = useMutation(queries.runs.resume.mutationOptions());
  const stop = useMutation(queries.runs.cancel.mutationOptions());
  const [isResuming, setResuming] = useState(false);
  // An attribution's reruns go on together, from its own controls.
  const isStopped = run?.status === 'unfinished' && !fork?.arm;
  return (
    <div className="episode-trouble">
      {run && outcome === 'running' && <WaitingNotice run={run} />}
      {run?.status === 'running' && fork && !fork.arm && design?.isPaid && (
        <Button
          Icon={Square}
          look="small"
          disabled={stop.isPending}
          onClick={() => stop.mutate({ run: run.id })}
        >
          Stop this fork
        </Button>
      )}
      <Problem error={resume.error ?? stop.error ?? error} />
      {isStopped && !error && <Warnings texts={[run.pause]} />}
      {isStopped && isByHand(design) && (
        <a className="button small" href={paths.play(fork?.home ?? run.id, id)}>
          <Gamepad2 /> Play on
        </a>
      )}
      {isStopped && design && !design.outside && (
        <Button
          Icon={RotateCw}
          look="small"
          disabled={resume.isPending}
          onClick={() => (design.isPaid ? setResuming(true) : resume.mutate({ run: run.id }))}
        >
          {fork ? 'Resume this fork' : 'Resume its run'}
        </Button>
      )}
      {isResuming && run && (
        <ResumeDialog run={run} together={[run]} onClose={() => setResuming(false)} />
      )}
    </div>
  );
}
