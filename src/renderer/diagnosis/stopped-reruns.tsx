import { useQuery } from '@tanstack/react-query';
import { RotateCw, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { describeReruns } from '../shared/run-facts';
import { Button } from '../ui/buttons';
import { AttributeDialog } from './attribute-dialog';
import './diagnosis.css';

/** It resumes the failures that were being attributed, and adds no other. */
function Notice({ run, reruns }: { readonly run: string; readonly reruns: RunView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const report = useQuery(
    queries.attribution.report.queryOptions({ input: { run }, enabled: isOpen, gcTime: 0 }),
  ).data;
  return (
    <div className="problem mild stopped-reruns">
      <TriangleAlert />
      <span className="grow">
        The reruns that find its causes have stopped: {describeReruns(reruns)}.
      </span>
      <Button Icon={RotateCw} look="small" onClick={() => setOpen(true)}>
        Resume the reruns…
      </Button>
      {isOpen && report && (
        <AttributeDialog
          run={run}
          episodes={report.episodes.map(({ episode }) => episode)}
          reruns={reruns}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

/** For the top of a run's page, which would otherwise look finished. */
export function StoppedReruns({ run }: { readonly run: string }): ReactNode {
  const reruns = useQuery(queries.attribution.status.queryOptions({ input: { run } })).data?.reruns;
  return reruns?.status === 'unfinished' && <Notice run={run} reruns={reruns} />;
}
