import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { openLaunch } from '../launch/open-launch';
import { ImportDialog } from '../transfer/import-dialog';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog-host';
import { Empty } from '../ui/notices';

export function NoRuns(): ReactNode {
  return (
    <Empty
      title="No runs yet"
      action={
        <Button Icon={Plus} look="primary" onClick={() => openLaunch()}>
          New run
        </Button>
      }
    >
      A run plays one agent through a set of tasks, and logs every step for replay. You can also{' '}
      <button type="button" className="link" onClick={() => openDialog(<ImportDialog />)}>
        import a bundle
      </button>
      .
    </Empty>
  );
}
