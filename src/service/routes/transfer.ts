import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { getRun } from '../lookup';
import { exportRuns } from '../transfer/export';
import { importBundles } from '../transfer/import';
import { trust } from '../transfer/trust';
import type { Routes, Routing } from './routing';

export function transferRoutes({ api, workspace, view }: Routing): Routes<'transfer'> {
  return {
    transfer: {
      export: api.transfer.export.handler(async ({ input }) => {
        const pieces = exportRuns(workspace, input);
        // A refusal comes with the first piece, and must be the answer rather than a broken stream.
        const first = await pieces.next();
        return (async function* encoded(): AsyncGenerator<string> {
          try {
            if (!first.done) yield first.value.toString('base64');
            for await (const piece of pieces) {
              // A message port never pushes back, so runs and other requests would wait for the whole file.
              await yieldToEventLoop();
              yield piece.toString('base64');
            }
          } finally {
            await pieces.return(undefined);
          }
        })();
      }),
      upload: api.transfer.upload.handler(({ input }) => {
        workspace.uploads.append(input.id, input.base64);
        return undefined;
      }),
      import: api.transfer.import.handler(({ input: { uploads, ...options } }) =>
        workspace.uploads.use(
          uploads.map(({ id }) => id),
          (files) =>
            importBundles(
              () => workspace.db,
              files.map((file, index) => ({ file, name: uploads[index]?.name ?? '' })),
              options,
            ),
        ),
      ),
      trust: api.transfer.trust.handler(({ input }) => {
        trust(workspace.db, getRun(workspace.db, input.run));
        return view(input.run);
      }),
    },
  };
}
