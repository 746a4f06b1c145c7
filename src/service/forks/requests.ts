import { z } from 'zod';
import { AGENT_NAMES, HUMAN } from '../../agents/registry';
import { capShape, modelShape, ownProbeShape } from '../../records/settings/schema';
import { reference } from '../api/inputs';

export const forkRequestSchema = z.strictObject({
  episode: reference,
  /** The first step that is played anew. */
  step: z.int().min(1),
  /** By default the parent's. A `human` fork waits to be played by hand. */
  agent: z.enum([...AGENT_NAMES, HUMAN]).optional(),
  summary: z.string().max(20_000).optional(),
  targetRoom: z.string().trim().min(1).max(200).optional(),
  action: z.string().trim().min(1).max(100).optional(),
  target: z.union([z.string().max(200), z.number()]).optional(),
  ...ownProbeShape,
  ...modelShape,
  ...capShape,
});

export type ForkRequest = z.output<typeof forkRequestSchema>;
