import { aidRoutes } from './aids/routes';
import type { Routes } from './api/implementer';
import { attributionRoutes } from './attribution/routes';
import type { contract } from './contract';
import { designRoutes } from './designs/routes';
import { diagnosisRoutes } from './diagnosis/routes';
import { endpointRoutes } from './endpoints/routes';
import { episodeRoutes } from './episodes/routes';
import { findingRoutes } from './findings/routes';
import { forkRoutes } from './forks/routes';
import { handRoutes } from './hand/routes';
import { horizonRoutes } from './horizon/routes';
import { labellingRoutes } from './labelling/routes';
import { promptRoutes } from './prompts/routes';
import { runRoutes } from './runs/routes';
import { sampleRoutes } from './startup/routes';
import { studyRoutes } from './studies/routes';
import { taskRoutes } from './tasks/routes';
import { transferRoutes } from './transfer/routes';
import { workspaceRoutes } from './workspace/routes';
import type { Workspace } from './workspace/workspace';

export type ServiceRouter = Routes<typeof contract>;

export function createRouter(workspace: Workspace): ServiceRouter {
  return {
    ...workspaceRoutes(workspace),
    ...taskRoutes(workspace),
    ...runRoutes(workspace),
    ...studyRoutes(workspace),
    ...endpointRoutes(workspace),
    ...designRoutes(workspace),
    ...episodeRoutes(workspace),
    ...diagnosisRoutes(workspace),
    ...findingRoutes(workspace),
    ...horizonRoutes(workspace),
    ...forkRoutes(workspace),
    ...attributionRoutes(workspace),
    ...aidRoutes(workspace),
    ...transferRoutes(workspace),
    ...labellingRoutes(workspace),
    ...promptRoutes(workspace),
    ...handRoutes(workspace),
    ...sampleRoutes(workspace),
  };
}
