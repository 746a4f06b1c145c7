import { useEffect } from 'react';
import { go } from './navigate';

/** Replaces the current link, if it is given another. A screen writes its default choice so, for a reload to show the same. */
export function useRedirect(href: string | undefined | false): void {
  useEffect(() => {
    if (href) go(href, { replace: true });
  }, [href]);
}
