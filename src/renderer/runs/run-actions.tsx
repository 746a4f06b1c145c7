import { useMutation } from '@tanstack/react-query';
import { Play, RotateCw, Square, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { plural } from '../../analysis/format';
import type { RunView } from '../../service/views';
import { api } from '../api/client';
import { Modal } from '../parts/modal';
import { Problem } from '../parts/notices';
import { paths } from '../paths';

export function RunActions({ run }: { readonly run: RunView }): ReactNode {
  const [isRemoving, setRemoving] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (action: 'cancel' | 'resume' | 'remove') => api.runs[action]({ run: run.id }),
  });
  const keep = (): void => setRemoving(false);

  return (
    <>
      {run.status === 'running' && (
        <button
          type="button"
          className="button"
          disabled={isPending}
          onClick={() => mutate('cancel')}
        >
          <Square /> Stop
        </button>
      )}
      {run.status === 'unfinished' && (
        <button
          type="button"
          className="button"
          disabled={isPending}
          onClick={() => mutate('resume')}
        >
          <RotateCw /> Resume
        </button>
      )}
      <Link className="button" href={paths.replay(run.id)}>
        <Play /> {run.status === 'running' ? 'Watch live' : 'Replay'}
      </Link>
      <button type="button" className="button" onClick={() => setRemoving(true)}>
        <Trash2 /> Remove
      </button>
      <Problem error={error} />
      {isRemoving && (
        <Modal
          title={`Remove “${run.name}”?`}
          description={`Its ${plural(run.total, 'episode')} and their labels are deleted for good.`}
          onClose={keep}
        >
          <footer>
            <button type="button" className="button" onClick={keep}>
              Keep it
            </button>
            <button
              type="button"
              className="button danger"
              disabled={isPending}
              onClick={() => mutate('remove', { onError: keep })}
            >
              Remove run
            </button>
          </footer>
        </Modal>
      )}
    </>
  );
}
