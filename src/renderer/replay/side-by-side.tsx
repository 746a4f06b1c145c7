import { useQuery } from '@tanstack/react-query';
import { Columns2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EpisodeView } from '../../service/episodes/views';
import { queries } from '../api/client';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { IconButton } from '../ui/buttons';

/** Opens a fork beside its parent, and an episode beside the latest other one of its task, which for a failure is a success if there is one. */
export function SideBySide({
  episode: { id, outcome, parent },
}: {
  readonly episode: Pick<EpisodeView, 'id' | 'outcome' | 'parent'>;
}): ReactNode {
  const peers = useQuery(
    queries.episodes.peers.queryOptions({ input: { episode: id } }),
  ).data?.filter((peer) => peer.id !== id);
  const other =
    peers?.findLast((peer) => (peer.outcome === 'success') !== (outcome === 'success')) ??
    peers?.at(-1);
  return (
    <IconButton
      Icon={Columns2}
      label="Beside another episode of this task"
      disabled={!parent && !other}
      onClick={() => go(parent ? paths.pair(parent, id) : paths.pair(id, other?.id ?? id))}
    />
  );
}
