import { getRun } from '../../store/lookup';
import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { attributionContract } from './contract';
import { estimateAttribution } from './estimate';
import { startAttribution } from './launch';
import { attributionReport, attributionStatus } from './report';

export function attributionRoutes(workspace: Workspace): Routes<typeof attributionContract> {
  const api = implementer(attributionContract, workspace);

  return {
    attribution: {
      estimate: api.attribution.estimate.handler(({ input }) =>
        estimateAttribution(workspace.db, input),
      ),
      start: api.attribution.start.handler(async ({ input }) => {
        await startAttribution(workspace, input);
        return workspace.read((db) => attributionStatus(db, getRun(db, input.run)));
      }),
      status: api.attribution.status.handler(({ input }) =>
        workspace.read((db) => attributionStatus(db, getRun(db, input.run))),
      ),
      report: api.attribution.report.handler(({ input }) =>
        workspace.read((db) => attributionReport(db, getRun(db, input.run))),
      ),
    },
  };
}
