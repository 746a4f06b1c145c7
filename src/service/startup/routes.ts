import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { sampleContract } from './contract';
import { featuredStep } from './samples';

export function sampleRoutes(workspace: Workspace): Routes<typeof sampleContract> {
  const api = implementer(sampleContract, workspace);
  return {
    samples: { featured: api.samples.featured.handler(() => workspace.read(featuredStep)) },
  };
}
