import { createRouterClient } from '@orpc/server';
import { loadPhysics } from '../sim/physics/rapier';
import type { Api } from './contract';
import { createRouter, type ServiceRouter } from './router';
import { Workspace, type WorkspaceOptions } from './workspace';

export interface Service {
  readonly workspace: Workspace;
  /** For a host to carry over IPC or HTTP. */
  readonly router: ServiceRouter;
  /** The same API, called in this thread. */
  readonly api: Api;
}

export async function openService(options: WorkspaceOptions): Promise<Service> {
  await loadPhysics();
  const workspace = new Workspace(options);
  const router = createRouter(workspace);
  return { workspace, router, api: createRouterClient(router) };
}
