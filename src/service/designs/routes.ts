import { DESIGN_NAMES } from '../../agents/registry';
import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { designContract } from './contract';
import { outlineOf } from './outline';

export function designRoutes(workspace: Workspace): Routes<typeof designContract> {
  const api = implementer(designContract, workspace);
  return { designs: { list: api.designs.list.handler(() => DESIGN_NAMES.map(outlineOf)) } };
}
