import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { ImportedRun } from '../../analysis/imported-run';
import type { DatasetSummary } from '../../analysis/dataset-summary';
import { aRun } from '../api/inputs';
import type { RunView } from '../runs/views';
import { exportRequestSchema } from './requests';

export const transferContract = {
  transfer: {
    /** The file, as pieces in base64. Training data and trajectories end with what they hold. */
    export: oc
      .input(exportRequestSchema)
      .output(type<AsyncGenerator<string, DatasetSummary | undefined>>()),
    /** Adds a piece to the file that the client has given this id. */
    upload: oc
      .input(z.strictObject({ id: z.uuid(), base64: z.base64() }))
      .output(type<undefined>()),
    /** All the bundles whole, or nothing. */
    import: oc
      .input(
        z.strictObject({
          uploads: z.array(z.strictObject({ id: z.uuid(), name: z.string().max(500) })).min(1),
          merge: z.boolean().optional(),
        }),
      )
      .output(type<ImportedRun[]>()),
    /** Allows what `untrusted` lists. */
    trust: oc.input(aRun).output(type<RunView>()),
  },
};
