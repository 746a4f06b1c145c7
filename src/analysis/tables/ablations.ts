/** The tables in which each run is set against a baseline, task by task. */
import { compare } from '../comparison';
import { figuresOf, HEADLINE_METRICS, titlesOf } from '../metric-table';
import { measure } from '../metrics';
import { caveatsOf, tierGroups, type Subject } from './subject';
import type { Figure, Row, Table, TableId } from './table';

const COLUMNS = titlesOf(HEADLINE_METRICS).toSpliced(2, 0, 'ΔSR', 'p');
const METHOD = [
  "ΔSR is in points, over the tasks that the run and its baseline both scored, with Bonett and Price's 95% interval.",
  "p is McNemar's exact test or, with repeats, a paired t-test.",
  'It is not corrected for the number of rows.',
].join(' ');

const ABLATIONS: readonly { id: TableId; title: string; rows: Readonly<Record<string, string>> }[] =
  [
    {
      id: '4',
      title: "Table 4. Memory's inputs",
      rows: { full: 'M1 ', 'no-ltm': 'M2 ', 'visual-map': 'M3 ' },
    },
    {
      id: '5',
      title: "Table 5. Planning's inputs",
      rows: {
        full: 'P1 ',
        'no-summary': 'P2 ',
        'raw-history': 'P3 ',
        'no-target-room': 'P4 ',
        'no-room-options': 'P5 ',
      },
    },
    {
      id: '10',
      title: 'Table 10. Perception and memory noise',
      rows: {
        full: '',
        vlm: '',
        'perception-noise-20': '',
        'perception-noise-40': '',
        'memory-noise-20': '',
        'memory-noise-40': '',
      },
    },
  ];

function rowsOf(title: string, subject: Subject, baseline: Subject | undefined): Row[] {
  return tierGroups(baseline ? [subject, baseline] : [subject]).map(({ name, has }) => {
    const own = subject.episodes.filter(has);
    const paired =
      baseline && baseline !== subject ? compare(own, baseline.episodes.filter(has)) : undefined;
    const difference: Figure[] = [
      {
        unit: 'points',
        value: paired?.difference ?? null,
        interval: paired?.differenceInterval ?? null,
        ...(paired && { n: paired.pairs }),
      },
      { unit: 'p', value: paired?.pairs ? paired.pValue : null },
    ];
    return {
      run: subject.id,
      keys: [title, name],
      figures: figuresOf(HEADLINE_METRICS, measure(own)).toSpliced(2, 0, ...difference),
    };
  });
}

function modelsOf({ llm }: Subject): string {
  return [...new Set([llm?.memory, llm?.planning])].join(' + ');
}

/**
 * The candidate most like the subject: of the same study, then with the same settings, then with
 * the most tasks in common.
 */
function nearest(subject: Subject, candidates: readonly Subject[]): Subject | undefined {
  const own = new Set(subject.episodes.map(({ taskHash }) => taskHash));
  const likeness = ({ study, llm, episodes }: Subject): number => {
    const theirs = new Set(episodes.map(({ taskHash }) => taskHash));
    const shared = [...theirs].filter((hash) => own.has(hash)).length;
    const overlap = shared / Math.max(1, own.size + theirs.size - shared);
    return shared === 0
      ? 0
      : 4 * Number(study !== null && study === subject.study) +
          2 * Number(llm?.settings === subject.llm?.settings) +
          overlap;
  };
  return candidates.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

function baselineOf(subject: Subject, subjects: readonly Subject[]): Subject | undefined {
  return nearest(
    subject,
    subjects.filter(
      (other) => other.llm?.preset === 'full' && modelsOf(other) === modelsOf(subject),
    ),
  );
}

export function ablationTables(subjects: readonly Subject[]): Table[] {
  return ABLATIONS.map(({ id, title, rows }) => {
    const order = Object.keys(rows);
    const place = ({ llm }: Subject): number => order.indexOf(llm?.preset ?? '');
    const ablated = subjects
      .filter((subject) => place(subject) > 0)
      .sort((a, b) => place(a) - place(b));
    const families = [...Map.groupBy(ablated, (subject) => baselineOf(subject, subjects))].flatMap(
      ([baseline, members]) =>
        [...(baseline ? [baseline] : []), ...members].map((subject) => ({ subject, baseline })),
    );
    const shown = families.map(({ subject }) => subject);
    const isPresetEnough =
      new Set(shown.map(place)).size === shown.length && new Set(shown.map(modelsOf)).size === 1;
    const titleOf = ({ llm, name }: Subject): string =>
      `${rows[llm?.preset ?? ''] ?? ''}${isPresetEnough ? (llm?.preset ?? '') : name}`;
    return {
      id,
      title,
      keys: ['Configuration', 'Tier'],
      columns: COLUMNS,
      rows: families.flatMap(({ subject, baseline }) =>
        rowsOf(titleOf(subject), subject, baseline),
      ),
      notes: [
        `Baseline: ${[...new Set(families.flatMap(({ baseline }) => baseline?.name ?? []))].join(', ') || 'none'}. ${METHOD}`,
        ...families.flatMap(({ subject: { name, llm }, baseline }) => {
          if (!baseline)
            return [`${name} has no "full" run of its model among these to be set against.`];
          return baseline.llm?.settings === llm?.settings
            ? []
            : [`${name} differs from ${baseline.name} in more than its preset.`];
        }),
        ...caveatsOf(shown),
      ],
    };
  });
}

export function substitutionTable(subjects: readonly Subject[]): Table {
  const full = subjects.filter(({ llm }) => llm?.preset === 'full');
  const isMixed = ({ llm }: Subject): boolean => llm?.memory !== llm?.planning;
  const mixed = full.find(isMixed);
  const plain = full.filter((subject) => !isMixed(subject));
  const baseline = mixed ? nearest(mixed, plain) : plain[0];
  const people = subjects.filter(({ isHuman }) => isHuman);
  const shown = full.some(isMixed) || (baseline && people.length > 0) ? [...people, ...full] : [];
  return {
    id: '11',
    title: 'Table 11. A model for each probe',
    keys: ['Memory / Planning', 'Tier'],
    columns: COLUMNS,
    rows: shown.flatMap((subject) =>
      rowsOf(
        subject.llm ? `${subject.llm.memory} / ${subject.llm.planning}` : `Human (${subject.name})`,
        subject,
        baseline,
      ),
    ),
    notes: [
      ...(baseline ? [`The baseline is ${baseline.name}. ${METHOD}`] : []),
      ...caveatsOf(shown),
    ],
  };
}
