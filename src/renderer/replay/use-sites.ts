import { useQuery } from '@tanstack/react-query';
import { capitalised } from '../../base/format';
import type { ListedEpisode } from '../../service/episodes/views';
import { queries } from '../api/client';
import type { Params } from '../navigation/href';
import type { Filter } from '../shared/episode-filter';
import { siteOf } from '../shared/site';

export interface Sites {
  /** The run's episodes, or those of the filter's finding. Undefined until they are known. */
  readonly episodes: readonly ListedEpisode[] | undefined;
  readonly title: string | undefined;
  /** Where an episode opens: at the step of the finding, or of the clause that the funnel lost. */
  paramsOf(episode: string | undefined): Params;
}

export function useSites(
  run: string,
  all: readonly ListedEpisode[] | undefined,
  filter: Filter,
): Sites {
  const { data } = useQuery(
    queries.findings.list.queryOptions({ input: { run }, enabled: !!filter.finding }),
  );
  const finding = data?.find(({ key }) => key === filter.finding);
  const steps = new Map(finding?.episodes.map((id, place) => [id, finding.steps[place]]));
  const byId = new Map(all?.map((episode) => [episode.id, episode]));
  return {
    episodes: filter.finding ? data && all?.filter(({ id }) => steps.has(id)) : all,
    title: finding && capitalised(finding.title),
    paramsOf(id = '') {
      const { blocker, unmet = [] } = byId.get(id) ?? {};
      const step = steps.get(id);
      if (step !== undefined)
        return siteOf(
          [blocker, ...unmet].find((slip) => slip?.step === step) ?? { step, object: null },
        );
      const [lost] = unmet
        .filter(({ lostAt }) => lostAt === filter.lost)
        .sort((a, b) => a.step - b.step);
      return lost ? siteOf(lost) : {};
    },
  };
}
