import { createRouterClient } from '@orpc/server';
import '../base/plain-issues';
import { loadPhysics } from '../sim/physics/rapier';
import { explainStorage } from '../store/faults';
import { addDueReruns } from './attribution/reruns';
import type { Api } from './contract';
import { diagnoseAtEnd } from './episodes/at-end';
import type { ExecutionHooks } from './execution/hooks';
import { forkDirections } from './forks/directions';
import { addDueRounds } from './horizon/climb';
import { createRouter, type ServiceRouter } from './router';
import { Workspace, type WorkspaceOptions } from './workspace/workspace';

export interface Service {
  readonly workspace: Workspace;
  /** For a host to carry over IPC or HTTP. */
  readonly router: ServiceRouter;
  /** The same API, called in this thread. */
  readonly api: Api;
  /** For work that does not go through the API: gives a fault of the database in words, and any other error as it is. */
  readonly explain: (error: unknown) => unknown;
}

const HOOKS: ExecutionHooks = {
  async addEpisodes(db, run, signal) {
    await db.writeSoon(() => addDueReruns(db, run));
    await addDueRounds(db, run, signal);
  },
  directionsFor: forkDirections,
  onEnd: diagnoseAtEnd,
};

export async function openService(options: WorkspaceOptions): Promise<Service> {
  await loadPhysics();
  const workspace = new Workspace(options, HOOKS);
  const router = createRouter(workspace);
  const explain = (error: unknown): unknown => explainStorage(workspace.database, error);
  return { workspace, router, api: createRouterClient(router), explain };
}
