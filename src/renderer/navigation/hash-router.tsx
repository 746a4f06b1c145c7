import type { ReactNode } from 'react';
import { Router, useParams, useSearchParams } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { splitHref, type Params } from './href';
import { go } from './navigate';

/** Wouter decodes part of what it is given. Escaped once more, text such as `%41` survives that. */
function useHashPart(part: 'path' | 'query'): string {
  return useLocationProperty(() => splitHref(location.hash)[part].replaceAll('%', '%25'));
}

function useHashPath(): [string, (to: string, options?: { replace?: boolean }) => void] {
  return [useHashPart('path'), (to, options) => go(`#${to}`, options)];
}

function useHashQuery(): string {
  return useHashPart('query');
}

/** Wouter's own hash location puts the query before the `#`, and the workbench's links have it after. */
export function HashRouter({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Router hook={useHashPath} searchHook={useHashQuery} hrefs={(path) => `#${path}`}>
      {children}
    </Router>
  );
}

/** The named segments of the enclosing route, decoded. */
export function usePathParams(): Params {
  // Unlike `decodeURIComponent`, this does not throw on a malformed escape.
  const decode = (segment: string): string => new URLSearchParams(`=${segment}`).get('') ?? '';
  return Object.fromEntries(
    Object.entries(useParams<Params>()).map(([name, value]) => [name, value && decode(value)]),
  );
}

export function useQueryParams(): Params {
  return Object.fromEntries(useSearchParams()[0]);
}
