import { useQuery } from '@tanstack/react-query';
import { queries } from '../api/client';
import { useStoredText } from '../ui/use-preference';

/** The name under which tags are given: the one from the settings, or else the system's user. */
export function useAuthor(): {
  author: string;
  chosenName: string | null;
  systemName: string;
  setAuthor: (name: string | undefined) => void;
} {
  const systemName = useQuery(queries.workspace.describe.queryOptions()).data?.author ?? 'unknown';
  const [chosenName, remember] = useStoredText('author');
  return {
    author: chosenName?.trim() ? chosenName.trim() : systemName,
    chosenName,
    systemName,
    setAuthor: (name) => remember(name ?? null),
  };
}
