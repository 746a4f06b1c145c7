import papa from 'papaparse';
import { expect, it } from 'vitest';
import { PAPER_TIERS } from '../../sim/task/tiers';
import { UNREMARKABLE } from '../testing/episode';
import { paperTables } from './paper';
import type { Subject } from './subject';
import { cellsOf } from './table';
import { tablesAsCsv, tablesAsLatex, tablesAsMarkdown } from './writers';

/** One mark for each task: four of each tier, the last two of them cross-room and in the second apartment. */
function subject(
  name: string,
  marks: string,
  llm: Partial<NonNullable<Subject['llm']>> = {},
): Subject {
  const episodes = marks
    .replaceAll(' ', '')
    .split('')
    .map((mark, index) => ({
      ...UNREMARKABLE,
      taskHash: String(index),
      tier: PAPER_TIERS[Math.floor(index / 4)] ?? 'basic',
      crossRoom: index % 4 < 2 ? (0 as const) : (1 as const),
      apartment: index % 4 < 2 ? 'apartment_1' : 'apartment_2',
      outcome:
        mark === '+'
          ? ('success' as const)
          : mark === '-'
            ? ('step_limit' as const)
            : ('error' as const),
    }));
  return {
    id: name,
    name,
    llm: { preset: 'full', memory: 'm', planning: 'm', settings: '', ...llm },
    study: null,
    isHuman: false,
    caveats: [],
    episodes,
    usage: [],
  };
}

const FULL = subject('full', '++++ +++- ++--');
const tableOf = (id: string, ...subjects: Subject[]) => {
  const found = paperTables(subjects).find((table) => table.id === id);
  return {
    notes: found?.notes.join(' '),
    lines: found
      ? cellsOf(found)
          .slice(1)
          .map((cells) => cells.join('|'))
      : [],
  };
};

it('sets each ablation against the full run, tier by tier, without the errors', () => {
  const { lines } = tableOf(
    '5',
    subject('a', '++++ ---- e+--', { preset: 'no-summary' }),
    FULL,
    subject('b', '++++', { preset: 'no-ltm' }),
  );
  expect(lines.map((line) => line.split('|')[4]?.split(' ')[0])).toEqual([
    '–',
    '–',
    '–',
    '–',
    '+0.0',
    '−75.0',
    '+0.0',
    '−27.3',
  ]);
  expect(lines[4]).toMatch(/^P2 no-summary\|Basic\|4\|100\.0% \[51\.0, 100\.0\]/);
  expect(lines[5]).toMatch(/\|0\.250\|/);
});

it("takes no other model's run for a baseline, and says when the settings differ", () => {
  const other = tableOf(
    '4',
    FULL,
    subject('x', '----', { preset: 'no-ltm', memory: 'n', planning: 'n' }),
  );
  expect([other.lines.length, other.notes]).toEqual([
    4,
    expect.stringContaining('x has no "full" run'),
  ]);
  expect(
    tableOf('4', FULL, subject('y', '----', { preset: 'no-ltm', settings: 'warmer' })).notes,
  ).toContain('in more than its preset');
});

it('takes the baseline of the same study, or else of the same tasks', () => {
  const ablated = subject('a', '----', { preset: 'no-ltm' });
  expect(tableOf('4', FULL, subject('small', '++++'), ablated).notes).toContain('Baseline: small.');
  expect(
    tableOf('4', subject('small', '++++'), { ...FULL, study: 's' }, { ...ablated, study: 's' })
      .notes,
  ).toContain('Baseline: full.');
});

it('splits by apartment, and by cross-room within a tier', () => {
  expect(tableOf('3', FULL).lines.map((line) => line.split('|').at(-1)?.split(' ')[0])).toEqual([
    '100.0%',
    '50.0%',
    '75.0%',
    '25.0%',
  ]);
  expect(
    tableOf('cross-room', FULL).lines.map((line) => line.split('|').at(-1)?.split(' ')[0]),
  ).toEqual(['+0.0', '−50.0', '−100.0']);
});

it('has Table 11 only where the probes have different models', () => {
  expect(tableOf('11', FULL, subject('again', '++++')).lines).toEqual([]);
  expect(tableOf('11', FULL, subject('mixed', '+++-', { planning: 'p' })).lines[4]).toMatch(
    /^m \/ p\|Basic.*\|−25\.0/,
  );
});

it("keeps a run's name as text in every format", () => {
  const name = '=1+1 | <b>\\input{x}_%"';
  const tables = paperTables([subject(name, '+++-')]).slice(0, 1);
  expect(papa.parse<string[]>(tablesAsCsv(tables)).data[2]?.slice(0, 5)).toEqual([
    '2',
    `'${name}`,
    'Basic',
    'SR',
    '0.75',
  ]);
  expect(tablesAsMarkdown(tables)).toContain('| =1+1 \\| \\<b\\>\\\\input{x}\\_%" | Basic | 4 |');
  expect(tablesAsLatex(tables)).toContain(
    '=1+1 \\textbar{} \\textless{}b\\textgreater{}\\textbackslash{}input\\{x\\}\\_\\%" & Basic & 4 & 75.0\\% {[}',
  );
});

it('marks a run that lacks shards in every row of the CSV', () => {
  const csv = tablesAsCsv(
    paperTables([{ ...subject('a', '++-- ++-- ++--'), part: '1 of 2 shards' }]),
  );
  const rows = papa.parse<{ row: string }>(csv, { header: true }).data;
  expect(new Set(rows.map(({ row }) => row))).toEqual(new Set(['a (1 of 2 shards)']));
});

it('says when runs in one table have different tasks', () => {
  const notesOf = (marks: string) =>
    paperTables([subject('a', '++--'), subject('b', marks)])[0]?.notes.join();
  expect(notesOf('+++')).toContain('different tasks');
  expect(notesOf('+++-')).not.toContain('different tasks');
});

it.each([
  ['τ=0.7', '$\\tau$=0.7'],
  ['top-p≥0.9', 'top-p$\\geq$0.9'],
  ['Ωω', '$\\Omega$$\\omega$'],
  ['cafe\u0301', 'café'],
  ['日', '{\\ifdefined\\Umathchar 日\\else[U+65E5]\\fi}'],
  ['a\u202eb', 'ab'],
])('writes the name %j for pdfTeX as %j', (name, written) => {
  expect(tablesAsLatex(paperTables([subject(name, '+')]))).toContain(`  ${written} & `);
});

it('keeps a name from reversing the figures after it in Markdown', () => {
  expect(tablesAsMarkdown(paperTables([subject('a\u202eb', '+')]))).toContain('| ab |');
});
