import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { DatasetSummary } from '../../analysis/dataset-summary';
import { inBackground } from '../../host/background';
import { getRun } from '../../store/lookup';
import { implementer, type Routes } from '../api/implementer';
import { trust } from '../execution/trust';
import { readRun } from '../runs/read';
import type { Workspace } from '../workspace/workspace';
import { transferContract } from './contract';
import { exportRuns } from './export';
import { IMPORTING } from './import';
import { Uploads } from './uploads';

export function transferRoutes(workspace: Workspace): Routes<typeof transferContract> {
  const api = implementer(transferContract, workspace);
  const uploaded = new Uploads();
  workspace.onClose(() => uploaded.close());
  return {
    transfer: {
      export: api.transfer.export.handler(async ({ input, signal }) => {
        let summary: DatasetSummary | undefined;
        const pieces = exportRuns(workspace, input, {
          signal,
          onSummary: (own) => (summary = own),
        });
        // A refusal comes with the first piece, and must be the answer rather than a broken stream.
        const first = await pieces.next();
        return (async function* encoded(): AsyncGenerator<string, DatasetSummary | undefined> {
          try {
            if (!first.done) yield first.value.toString('base64');
            for await (const piece of pieces) {
              // A message port never pushes back, so runs and other requests would wait for the whole file.
              await yieldToEventLoop();
              yield piece.toString('base64');
            }
            return summary;
          } finally {
            await pieces.return(undefined);
          }
        })();
      }),
      upload: api.transfer.upload.handler(({ input }) => {
        uploaded.append(input.id, input.base64);
        return undefined;
      }),
      import: api.transfer.import.handler(({ input: { uploads, ...options } }) =>
        uploaded.use(
          uploads.map(({ id }) => id),
          (files) =>
            inBackground(
              IMPORTING,
              workspace.database,
              files.map((file, index) => ({ file, name: uploads[index]?.name ?? '' })),
              options,
            ),
        ),
      ),
      trust: api.transfer.trust.handler(({ input }) => {
        trust(workspace.db, getRun(workspace.db, input.run));
        return readRun(workspace, input.run);
      }),
    },
  };
}
