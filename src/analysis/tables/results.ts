/** The tables in which each run stands by itself. */
import { measure } from '../metrics';
import { deviation, mean, newcombeInterval } from '../statistics';
import { caveatsOf, HEADLINES, headlines, successRate, TIER_GROUPS, type Subject } from './subject';
import type { Figure, Row, Table } from './table';

export function byTierTable(subjects: readonly Subject[]): Table {
  return {
    id: '2',
    title: 'Table 2. Results by tier',
    keys: ['Run', 'Tier'],
    columns: HEADLINES,
    rows: subjects.flatMap(({ id, name, episodes }) =>
      TIER_GROUPS.map((tier) => ({
        run: id,
        keys: [name, tier.name],
        figures: headlines(measure(episodes.filter(tier.has))),
      })),
    ),
    notes: [
      'n counts scored episodes. Brackets hold 95% Wilson intervals. Steps is the mean over successes. TC is the mean of tokens an episode.',
      ...caveatsOf(subjects),
    ],
  };
}

export function byApartmentTable(subjects: readonly Subject[]): Table {
  const rowsOf = ({ id, name, episodes }: Subject): Row[] => {
    const rows = [...Map.groupBy(episodes, ({ apartment }) => apartment)]
      .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
      .map(([apartment, own]): Row => ({
        run: id,
        keys: [name, apartment],
        figures: [
          { unit: 'count', value: measure(own).episodes },
          ...TIER_GROUPS.map(({ has }) => successRate(measure(own.filter(has)))),
        ],
      }));
    const across = (title: string, statistic: (rates: number[]) => number | null): Row => ({
      run: id,
      keys: [name, title],
      figures: [
        { unit: 'count', value: null },
        ...TIER_GROUPS.map((_, index): Figure => ({
          unit: 'rate',
          value: statistic(rows.flatMap(({ figures }) => figures[index + 1]?.value ?? [])),
        })),
      ],
    });
    return rows.length > 1 ? [...rows, across('Mean', mean), across('Std', deviation)] : rows;
  };
  return {
    id: '3',
    title: 'Table 3. SR by apartment',
    keys: ['Run', 'Apartment'],
    columns: ['n', ...TIER_GROUPS.map(({ name }) => name)],
    rows: subjects.flatMap(rowsOf),
    notes: ['Mean and Std weigh the apartments equally.'],
  };
}

export function crossRoomTable(subjects: readonly Subject[]): Table {
  const rowsOf = ({ id, name, episodes }: Subject): Row[] =>
    TIER_GROUPS.slice(0, -1).map((tier) => {
      const of = (crossRoom: 0 | 1): ReturnType<typeof measure> =>
        measure(episodes.filter((episode) => tier.has(episode) && episode.crossRoom === crossRoom));
      const [single, cross] = [of(0), of(1)];
      const gap: Figure =
        single.sr === null || cross.sr === null
          ? { unit: 'points', value: null }
          : {
              unit: 'points',
              value: cross.sr - single.sr,
              interval: newcombeInterval([cross.sr, cross.tasks], [single.sr, single.tasks]),
            };
      const sides = [single, cross].flatMap((metrics): Figure[] => [
        { unit: 'count', value: metrics.episodes },
        successRate(metrics),
      ]);
      return { run: id, keys: [name, tier.name], figures: [...sides, gap] };
    });
  return {
    id: 'cross-room',
    title: 'Single-room and cross-room tasks',
    keys: ['Run', 'Tier'],
    columns: ['n, single', 'SR, single', 'n, cross', 'SR, cross', 'Cross less single'],
    rows: subjects.flatMap(rowsOf),
    notes: ["The split is made within a tier, since the tiers' shares of cross-room tasks differ."],
  };
}

export function detailTable(subjects: readonly Subject[]): Table {
  return {
    id: 'detail',
    title: 'Beyond success',
    keys: ['Run'],
    columns: ['Clean SR', 'Goal met', 'SPL', 'Refused', 'Cost an episode'],
    rows: subjects.map(({ id, name, episodes }) => {
      const { cleanSr, goalShare, spl, refusalRate, cost } = measure(episodes);
      const rates = [cleanSr, goalShare, spl, refusalRate].map((value): Figure => ({
        unit: 'rate',
        value,
      }));
      return { run: id, keys: [name], figures: [...rates, { unit: 'dollars', value: cost }] };
    }),
    notes: [
      "Clean SR leaves out successes with a needless change of state. SPL weighs a success by the plan's length over its own.",
    ],
  };
}

export function probeTable(subjects: readonly Subject[]): Table {
  return {
    id: 'probes',
    title: 'Calls by probe',
    keys: ['Run', 'Probe'],
    columns: ['Answered', 'Failed', 'Cached', 'Prompt', 'Reply', 'Reasoning', 'Seconds'],
    rows: subjects.flatMap(({ id, name, usage }) =>
      usage.map(
        ({ probe, answered, failed, cached, prompt, reply, reasoning, latencyMs }): Row => ({
          run: id,
          keys: [name, probe],
          figures: [
            ...[answered, failed, cached, prompt, reply, reasoning].map((value): Figure => ({
              unit: 'count',
              value,
            })),
            { unit: 'mean', value: latencyMs === null ? null : latencyMs / 1000 },
          ],
        }),
      ),
    ),
    notes: ['Tokens and seconds are means for an answered call. Reasoning is a part of the reply.'],
  };
}
