import { useQuery } from '@tanstack/react-query';
import type { Replay } from '../../service/episodes/views';
import { queries } from '../api/client';
import { describePlayer } from '../shared/run-facts';

/** The design and the model that played an episode. Empty in a blind review, and for a plan. */
export function usePlayer(replay: Replay | undefined): string {
  const { id = '', player = '' } = replay ?? {};
  // A fork's run is in no list of runs, but its family says who played it.
  const { data: family } = useQuery(
    queries.forks.family.queryOptions({ input: { episode: id }, enabled: player !== '' }),
  );
  const agent = player && family?.find((each) => each.id === id)?.agent;
  return agent && agent !== player ? describePlayer({ agent, model: player }) : player;
}
