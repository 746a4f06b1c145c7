import { FAMILIES, FAMILY_NAMES } from '../../sim/task/tiers';
import { TWINS_COUNT_ONCE } from '../format';
import { figuresOf, titlesOf } from '../metric-table';
import { measure, type EpisodeResult, type Metrics } from '../metrics';
import type { Subject } from './subject';
import type { Figure, Row, Table } from './table';

export const ALL_LEVELS = 'All';

function bothWonFigure({ twins }: Metrics): Figure {
  return {
    unit: 'rate',
    value: twins?.sr ?? null,
    interval: twins?.srInterval ?? null,
    n: twins?.pairs ?? 0,
  };
}

function figuresFor(episodes: readonly EpisodeResult[]): Figure[] {
  const metrics = measure(episodes);
  return [
    ...figuresOf(['episodes', 'sr'], metrics),
    { unit: 'count', value: metrics.twins?.pairs ?? null },
    bothWonFigure(metrics),
    ...figuresOf(['stepsAll'], metrics),
  ];
}

function rowsOf({ id, name, episodes }: Subject): Row[] {
  return FAMILIES.flatMap((family) => {
    const own = episodes.filter((episode) => episode.family === family);
    const levels = [...Map.groupBy(own, ({ level }) => level ?? 0)].sort(([a], [b]) => a - b);
    return [...levels, ...(levels.length > 1 ? [[ALL_LEVELS, own] as const] : [])].map(
      ([level, played]) => ({
        run: id,
        keys: [name, FAMILY_NAMES[family], String(level)],
        figures: figuresFor(played),
      }),
    );
  });
}

export function challengeTable(subjects: readonly Subject[]): Table {
  return {
    id: 'challenge',
    title: 'Challenge tasks by family and level',
    keys: ['Run', 'Family', 'Level'],
    columns: [...titlesOf(['episodes', 'sr']), 'Pairs', 'Both won', ...titlesOf(['stepsAll'])],
    rows: subjects.flatMap(rowsOf),
    notes: [`Both won is the share of pairs in which both twins succeeded. ${TWINS_COUNT_ONCE}`],
  };
}
