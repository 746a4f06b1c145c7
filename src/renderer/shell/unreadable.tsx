import { Database, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { explainError } from '../../service/api/issues';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog-host';
import { Empty } from '../ui/notices';
import { DatabaseDialog } from './database-dialog';

/** Replaces every screen when the database cannot be read. */
export function Unreadable({ error }: { readonly error: unknown }): ReactNode {
  return (
    <Empty
      title="This database cannot be opened"
      action={
        <span className="line">
          <Button Icon={Database} look="primary" onClick={() => openDialog(<DatabaseDialog />)}>
            Open another database
          </Button>
          <Button Icon={RotateCw} onClick={() => location.reload()}>
            Try again
          </Button>
        </span>
      }
    >
      <span role="alert">{explainError(error)}</span>
    </Empty>
  );
}
