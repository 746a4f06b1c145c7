import { funnelOf } from '../../analysis/findings/funnel';
import { getRun } from '../../store/lookup';
import { implementer, type Routes } from '../api/implementer';
import { stagedEpisodes } from '../episodes/stages';
import type { Workspace } from '../workspace/workspace';
import { findingContract } from './contract';
import { compareFindings, findingsIn } from './read';

export function findingRoutes(workspace: Workspace): Routes<typeof findingContract> {
  const api = implementer(findingContract, workspace);

  return {
    findings: {
      list: api.findings.list.handler(({ input: { run, where } }) =>
        findingsIn(workspace.db, run, where),
      ),
      compare: api.findings.compare.handler(({ input: { run, against, where } }) =>
        compareFindings(workspace.db, run, against, where),
      ),
      funnel: api.findings.funnel.handler(async ({ input: { run, where } }) =>
        funnelOf(await stagedEpisodes(workspace.db, getRun(workspace.db, run), where)),
      ),
    },
  };
}
