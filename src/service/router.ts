/** The contract's handlers. Each finds what it names, and leaves the work to one function. */
import type { Router } from '@orpc/server';
import type { contract } from './contract';
import { diagnosisRoutes } from './routes/diagnosis';
import { episodeRoutes } from './routes/episodes';
import { labellingRoutes } from './routes/labelling';
import { routingFor } from './routes/routing';
import { runRoutes } from './routes/runs';
import { taskRoutes } from './routes/tasks';
import { transferRoutes } from './routes/transfer';
import { workspaceRoutes } from './routes/workspace';
import type { Workspace } from './workspace';

export type ServiceRouter = Router<typeof contract, object>;

export function createRouter(workspace: Workspace): ServiceRouter {
  const routing = routingFor(workspace);
  return {
    ...workspaceRoutes(routing),
    ...taskRoutes(routing),
    ...runRoutes(routing),
    ...episodeRoutes(routing),
    ...labellingRoutes(routing),
    ...diagnosisRoutes(routing),
    ...transferRoutes(routing),
  };
}
