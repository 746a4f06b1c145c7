import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FAMILIES } from '../../sim/task/tiers';
import { queries } from '../api/client';
import { Problem } from '../ui/notices';
import { HorizonPanel } from './horizon-panel';
import type { Series } from './series';

/** A panel for each family that the runs have scores in. Runs need share no task, only a family. */
export function Horizons({ series }: { readonly series: readonly Series[] }): ReactNode {
  const challenged = series.filter(({ run }) => run.report.byTier.challenge?.episodes);
  const answers = useQueries({
    queries: challenged.map(({ run }) =>
      queries.horizons.list.queryOptions({ input: { run: run.id } }),
    ),
  });
  if (challenged.length === 0) return null;
  const panels = FAMILIES.map((family) => ({
    family,
    runs: challenged.flatMap((each, index) => {
      const horizon = answers[index]?.data?.find((own) => own.family === family);
      const episodes = each.episodes.filter((episode) => episode.family === family);
      return horizon ? { series: { ...each, episodes }, horizon } : [];
    }),
  })).filter(({ runs }) => runs.length > 0);
  return (
    <>
      <div className="line section-line">
        <span className="muted">Success against level, with 95% intervals</span>
        <span className="muted last">Choose a point to open its episodes.</span>
      </div>
      <Problem error={answers.find(({ error }) => error)?.error ?? null} />
      <div className={panels.length > 1 ? 'charts two' : 'charts stacked'}>
        {panels.map((panel) => (
          <HorizonPanel key={panel.family} {...panel} />
        ))}
      </div>
    </>
  );
}
