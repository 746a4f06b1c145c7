/** The tables in which each run stands by itself. */
import {
  DETAIL_METRICS,
  figureOf,
  figuresOf,
  HEADLINE_METRICS,
  meaningsOf,
  METRICS,
  titlesOf,
} from '../metric-table';
import { measure, type EpisodeResult } from '../metrics';
import { deviation, mean, newcombeInterval } from '../statistics';
import { isScored } from '../outcome';
import { effectiveTasks } from '../twins';
import { caveatsOf, tierGroups, type Subject } from './subject';
import type { Figure, Row, Table } from './table';

function haveSameTasks(subjects: readonly Subject[]): boolean {
  const [first, ...others] = subjects.map(
    ({ episodes }) => new Set(episodes.map(({ taskHash }) => taskHash)),
  );
  return others.every(
    (own) => first?.size === own.size && [...own].every((hash) => first.has(hash)),
  );
}

export function byTierTable(subjects: readonly Subject[]): Table {
  const tiers = tierGroups(subjects);
  return {
    id: '2',
    title: 'Table 2. Results by tier',
    keys: ['Run', 'Tier'],
    columns: titlesOf(HEADLINE_METRICS),
    rows: subjects.flatMap(({ id, name, episodes }) =>
      tiers.map((tier) => ({
        run: id,
        keys: [name, tier.name],
        figures: figuresOf(HEADLINE_METRICS, measure(episodes.filter(tier.has))),
      })),
    ),
    notes: [
      `${meaningsOf(['episodes'])} Brackets hold 95% Wilson intervals. ${meaningsOf(['steps', 'tc'])}`,
      ...(haveSameTasks(subjects)
        ? []
        : [
            'These runs have different tasks, or different versions of some, so a gap between them may be one between the tasks.',
          ]),
      ...caveatsOf(subjects),
    ],
  };
}

export function byApartmentTable(subjects: readonly Subject[]): Table {
  const tiers = tierGroups(subjects);
  const rowsOf = ({ id, name, episodes }: Subject): Row[] => {
    const rows = [...Map.groupBy(episodes, ({ apartment }) => apartment)]
      .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
      .map(([apartment, own]): Row => ({
        run: id,
        keys: [name, apartment],
        figures: [
          figureOf('episodes', measure(own)),
          ...tiers.map(({ has }) => figureOf('sr', measure(own.filter(has)))),
        ],
      }));
    const across = (title: string, statistic: (rates: number[]) => number | null): Row => ({
      run: id,
      keys: [name, title],
      figures: [
        { unit: METRICS.episodes.unit, value: null },
        ...tiers.map((_, index): Figure => ({
          unit: METRICS.sr.unit,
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
    columns: [METRICS.episodes.title, ...tiers.map(({ name }) => name)],
    rows: subjects.flatMap(rowsOf),
    notes: ['Mean and Std weigh the apartments equally.'],
  };
}

/** Shown for the single-room tasks, and again for the cross-room ones. */
const SIDE_METRICS = ['episodes', 'sr'] as const;

export function crossRoomTable(subjects: readonly Subject[]): Table {
  const tiers = tierGroups(subjects);
  const rowsOf = ({ id, name, episodes }: Subject): Row[] =>
    tiers.slice(0, -1).map((tier) => {
      const of = (crossRoom: 0 | 1): EpisodeResult[] =>
        episodes.filter((episode) => tier.has(episode) && episode.crossRoom === crossRoom);
      const size = (crossRoom: 0 | 1): number =>
        effectiveTasks(of(crossRoom).filter(({ outcome }) => isScored(outcome)));
      const [single, cross] = [measure(of(0)), measure(of(1))];
      const gap: Figure =
        single.sr === null || cross.sr === null
          ? { unit: 'points', value: null }
          : {
              unit: 'points',
              value: cross.sr - single.sr,
              interval: newcombeInterval([cross.sr, size(1)], [single.sr, size(0)]),
            };
      const sides = [single, cross].flatMap((metrics) => figuresOf(SIDE_METRICS, metrics));
      return { run: id, keys: [name, tier.name], figures: [...sides, gap] };
    });
  return {
    id: 'cross-room',
    title: 'Single-room and cross-room tasks',
    keys: ['Run', 'Tier'],
    columns: [
      ...['single', 'cross'].flatMap((side) =>
        titlesOf(SIDE_METRICS).map((title) => `${title}, ${side}`),
      ),
      'Cross less single',
    ],
    rows: subjects.flatMap(rowsOf),
    notes: ["The split is made within a tier, since the tiers' shares of cross-room tasks differ."],
  };
}

export function detailTable(subjects: readonly Subject[]): Table {
  return {
    id: 'detail',
    title: 'Beyond success',
    keys: ['Run'],
    columns: titlesOf(DETAIL_METRICS),
    rows: subjects.map(({ id, name, episodes }) => ({
      run: id,
      keys: [name],
      figures: figuresOf(DETAIL_METRICS, measure(episodes)),
    })),
    notes: [meaningsOf(['cleanSr', 'spl'])],
  };
}

export function probeTable(subjects: readonly Subject[]): Table {
  return {
    id: 'probes',
    title: 'Calls by probe',
    keys: ['Run', 'Probe'],
    columns: [
      'Answered',
      'Failed',
      'Cached',
      'Prompt',
      'Reply',
      'Reasoning',
      'Seconds',
      'Cached prompt',
    ],
    rows: subjects.flatMap(({ id, name, usage }) =>
      usage.map(
        ({
          probe,
          answered,
          failed,
          cached,
          prompt,
          reply,
          reasoning,
          latencyMs,
          cachedPrompt,
        }): Row => ({
          run: id,
          keys: [name, probe],
          figures: [
            ...[answered, failed, cached, prompt, reply, reasoning].map((value): Figure => ({
              unit: 'count',
              value,
            })),
            { unit: 'mean', value: latencyMs === null ? null : latencyMs / 1000 },
            { unit: 'count', value: cachedPrompt },
          ],
        }),
      ),
    ),
    notes: [
      [
        'Tokens and seconds are means for an answered call.',
        'Reasoning is a part of the reply.',
        'Cached counts answers reused from other runs, and Cached prompt is the part of the prompt that the provider read from its cache.',
      ].join(' '),
    ],
  };
}
