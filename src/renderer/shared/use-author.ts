import { useQuery } from '@tanstack/react-query';
import { queries } from '../api/client';
import { useRemembered } from '../ui/use-preference';

/** The name under which tags are given: the one from the settings, or else the system's user. */
export function useAuthor(): {
  author: string;
  given: string | null;
  usual: string;
  setAuthor: (name: string | undefined) => void;
} {
  const usual = useQuery(queries.workspace.describe.queryOptions()).data?.author ?? 'unknown';
  const [given, remember] = useRemembered('author');
  return {
    author: given?.trim() ? given.trim() : usual,
    given,
    usual,
    setAuthor: (name) => remember(name ?? null),
  };
}
