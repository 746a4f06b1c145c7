import type { ReactNode } from 'react';
import { describeDataset, type DatasetSummary } from '../../analysis/dataset-summary';
import { Button } from '../ui/buttons';
import { closeDialog } from '../ui/dialog-host';
import { withoutFlags } from '../ui/message';
import { Modal } from '../ui/modal';
import { Warnings } from '../ui/notices';

export function DatasetDialog({ summary }: { readonly summary: DatasetSummary }): ReactNode {
  return (
    <Modal
      title="What the file holds"
      description={withoutFlags(describeDataset(summary))}
      onClose={closeDialog}
    >
      <Warnings texts={summary.warnings} />
      <footer>
        <Button look="primary" onClick={closeDialog}>
          Done
        </Button>
      </footer>
    </Modal>
  );
}
