import { useQuery } from '@tanstack/react-query';
import type { DesignOutline } from '../../service/designs/views';
import { queries } from '../api/client';

/** Every design of agent. Empty until they have loaded, which they have before any screen is drawn. */
export function useDesigns(): readonly DesignOutline[] {
  return useQuery(queries.designs.list.queryOptions()).data ?? [];
}

/** Undefined for a design that this version lacks, as in a run that a newer one stored. */
export function useDesign(agent: string | undefined): DesignOutline | undefined {
  return useDesigns().find(({ name }) => name === agent);
}
