import { useMutation } from '@tanstack/react-query';
import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { countReruns } from '../shared/run-facts';
import { useDesign } from '../shared/use-designs';
import { Button } from '../ui/buttons';
import { toastError } from '../ui/toast';

/** Reruns that are under way. An outside agent's cannot be paused from here. */
export function RerunProgress({ reruns }: { readonly reruns: RunView }): ReactNode {
  const pause = useMutation(queries.runs.pause.mutationOptions({ onError: toastError }));
  const isOutside = !!useDesign(reruns.agent)?.outside;
  return (
    <>
      <progress value={reruns.progress} aria-label="Progress of the reruns" />
      <output className="muted unbroken">{countReruns(reruns)}</output>
      {!isOutside && (
        <Button
          Icon={Pause}
          look="small"
          disabled={!!reruns.pause}
          onClick={() => pause.mutate({ run: reruns.id })}
        >
          Pause
        </Button>
      )}
    </>
  );
}
