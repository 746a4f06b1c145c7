import { FlaskConical } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { isByHand } from '../shared/design-facts';
import { useDesign } from '../shared/use-designs';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog-host';
import { AidDialog } from './aid-dialog';

/** A run that was played by hand has no agent to rerun, and gets no button. */
export function AidButton({ run, finding }: ComponentProps<typeof AidDialog>): ReactNode {
  const design = useDesign(run.agent);
  return (
    !isByHand(design) && (
      <Button
        Icon={FlaskConical}
        look="small"
        title="Rerun this finding's failures with the task made easier in one way at a time"
        onClick={() => openDialog(<AidDialog run={run} finding={finding} />)}
      >
        Test with aids…
      </Button>
    )
  );
}
