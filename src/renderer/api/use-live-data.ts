import { useQuery } from '@tanstack/react-query';
import { createContext, useRef } from 'react';
import { api, refresh } from './client';

const POLL_MS = 400;

/** True while the service does not answer, so that what is on screen may be stale. */
export const IsOutOfReach = createContext(false);

/**
 * Keeps what is on screen current with the database, whichever process writes to it. A poll waits for
 * the last refresh, so a slow window is never flooded. Gives the error, if the service is out of reach.
 */
export function useLiveData(): Error | null {
  const seen = useRef<string>(null);
  return useQuery({
    queryKey: ['revision'],
    refetchInterval: POLL_MS,
    async queryFn({ client, queryKey }) {
      const revision = await api.workspace.revision();
      // What failed while the service was out of reach is asked for again.
      if (client.getQueryState(queryKey)?.error)
        void client.refetchQueries({
          predicate: (query) => query.state.status === 'error' && query.queryKey[0] !== queryKey[0],
        });
      // A revision's first line is the database's path. Another database makes all cached data invalid.
      // The old page must not draw the new one's data: whatever the user then did would be lost in the reload.
      if (seen.current && seen.current.split('\n')[0] !== revision.split('\n')[0]) {
        location.hash = '';
        location.reload();
      } else if (revision !== seen.current) await refresh();
      seen.current = revision;
      return null;
    },
  }).error;
}
