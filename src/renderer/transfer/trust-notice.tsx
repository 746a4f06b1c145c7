import { useMutation } from '@tanstack/react-query';
import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { Button } from '../ui/buttons';
import { toastError } from '../ui/toast';

export function TrustNotice({ run }: { readonly run: RunView }): ReactNode {
  const { mutate } = useMutation(queries.transfer.trust.mutationOptions({ onError: toastError }));
  if (run.untrusted.length === 0) return null;
  return (
    <div className="problem mild">
      <ShieldAlert />
      <span className="grow">
        It was imported. To resume, fork or attribute it would {run.untrusted.join(', and ')}.
      </span>
      <Button look="small" onClick={() => mutate({ run: run.id })}>
        Allow that
      </Button>
    </div>
  );
}
