/** The service's API: over a message port in the desktop app, and over HTTP in a browser. */
import { createORPCClient, type ClientContext, type ClientLink } from '@orpc/client';
import { RPCLink as HttpLink } from '@orpc/client/fetch';
import { createTanstackQueryUtils } from '@orpc/tanstack-query';
import { notifyManager, QueryClient } from '@tanstack/react-query';
import type { Api } from '../../service/contract';
import { desktopLink, Interrupted } from './desktop-link';

/** The token is moved out of the URL, so that it stays out of bookmarks and screenshots. */
function browserLink(): ClientLink<ClientContext> {
  const given = new URLSearchParams(location.search).get('token');
  if (given) {
    localStorage.setItem('token', given);
    history.replaceState(null, '', `/${location.hash}`);
  }
  const authorization = `Bearer ${localStorage.getItem('token') ?? ''}`;
  return new HttpLink({
    url: `${location.origin}/rpc`,
    headers: { authorization },
    async fetch(request, init) {
      const response = await fetch(request, init).catch((cause: unknown) => {
        throw request.signal.aborted
          ? cause
          : new Error("The workbench's server did not answer. Try again once it is running.", {
              cause,
            });
      });
      if (response.status === 401)
        throw new Error(
          "The server did not take this page's token, which is new at each start. Open the address that “prism serve” printed.",
        );
      return response;
    },
  });
}

export const isDesktop = location.protocol === 'prism:' || import.meta.env.DEV;

export const api = createORPCClient<Api>(
  isDesktop ? desktopLink(() => void refresh()) : browserLink(),
);
export const queries = createTanstackQueryUtils(api);

/** Queries never expire: `useLiveData` refetches them when the database changes. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      retry: (failures, error) => error instanceof Interrupted && failures < 1,
      retryDelay: 0,
      networkMode: 'always',
    },
    mutations: { networkMode: 'always', onSuccess: (): Promise<void> => refresh() },
  },
});

/** An episode's data is dropped soon: it is cheap to refetch, and would pile up while a queue is tagged. */
const EPISODE_KEPT_MS = 2000;
for (const group of [
  queries.episodes.replay,
  queries.episodes.calls,
  queries.episodes.peers,
  queries.diagnosis.get,
  queries.forks.family,
])
  queryClient.setQueryDefaults(group.key(), { gcTime: EPISODE_KEPT_MS });

/** Settles once what is on screen is current. */
export async function refresh(): Promise<void> {
  const changing = [
    queries.runs,
    queries.episodes,
    queries.findings,
    queries.horizons,
    queries.aids.report,
    queries.diagnosis.get,
    queries.forks.family,
    queries.hand.look,
    queries.attribution.status,
    queries.reviews,
    queries.modes,
    queries.queue,
    queries.keys,
  ].map((group) => group.key());
  await Promise.all(changing.map((queryKey) => queryClient.invalidateQueries({ queryKey })));
  // Components hear of new data a task later. Until then, a change that stopped being pending would vanish from them.
  await new Promise<void>((resolve) => notifyManager.schedule(resolve));
}
