import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { EpisodeView } from '../../service/episodes/views';
import type { Relative } from '../../service/forks/views';
import { queries } from '../api/client';
import { usePathParams } from '../navigation/hash-router';
import { findById } from '../shared/short-id';

/** What the link's episode turns out to be. Each part is undefined while that is being found out. */
export interface LinkedEpisode {
  /** As the link has it, which may be only its beginning. Undefined if the link names none. */
  readonly id: string | undefined;
  readonly episode: EpisodeView | undefined;
  /** Its row in the list. A fork stands under the episode that it descends from. */
  readonly row: EpisodeView | undefined;
  readonly family: readonly Relative[];
  /** Why it cannot be shown. */
  readonly problem: Error | null;
}

/** With `findsForks`, an episode that is not among `all` is looked for in the database. */
export function useLinkedEpisode(
  all: readonly EpisodeView[] | undefined,
  findsForks: boolean,
): LinkedEpisode {
  const { episode: id } = usePathParams();
  const listed = id ? findById(all, id) : undefined;
  const relatives = useQuery(
    queries.forks.family.queryOptions({
      input: { episode: listed?.id ?? id ?? '' },
      enabled: !!id && !!all && findsForks,
      placeholderData: keepPreviousData,
    }),
  );
  const relative = id && findsForks ? findById(relatives.data, listed?.id ?? id) : undefined;
  const family = (relative && relatives.data) ?? [];
  const row = listed ?? all?.find((each) => each.id === family[0]?.id);
  const isMissing = !!id && !!all && !listed;
  const problem = findsForks ? relatives.error : new Error('Its episode is not in this list.');
  return {
    id,
    episode: listed ?? (row && relative),
    row,
    family,
    problem: isMissing ? problem : null,
  };
}
