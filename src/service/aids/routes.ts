import { getRun } from '../../store/lookup';
import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { aidContract } from './contract';
import { estimateAids } from './estimate';
import { startAids } from './launch';
import { aidReport } from './report';

export function aidRoutes(workspace: Workspace): Routes<typeof aidContract> {
  const api = implementer(aidContract, workspace);

  return {
    aids: {
      estimate: api.aids.estimate.handler(({ input }) => estimateAids(workspace.db, input)),
      start: api.aids.start.handler(({ input }) => startAids(workspace, input)),
      report: api.aids.report.handler(({ input }) =>
        aidReport(workspace.db, getRun(workspace.db, input.run), input.finding),
      ),
    },
  };
}
