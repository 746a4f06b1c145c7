import { InvalidArgumentError, Option, type Command } from 'commander';
import { TABLE_IDS, type Table } from '../../analysis/tables/table';
import { InputError } from '../../base/errors';
import type { RunView } from '../../service/runs/views';
import { list, RUNS_HELP } from '../arguments';
import { withService, type Context } from '../context';
import { horizonsText } from '../horizon-text';
import { reportText, standingText, tablesAsText } from '../report-text';

const FORMATS = ['text', 'markdown', 'latex', 'csv'] as const;

interface Flags {
  readonly format?: (typeof FORMATS)[number];
  readonly table?: readonly string[];
}

function tableIds(text: string): string[] {
  const ids = list(text);
  if (ids.length === 0 || !ids.every((id) => TABLE_IDS.some((known) => known === id)))
    throw new InvalidArgumentError(`Expected some of ${TABLE_IDS.join(', ')}.`);
  return ids;
}

async function written(
  tables: readonly Table[],
  runs: readonly RunView[],
  format: Flags['format'] = 'text',
): Promise<string> {
  if (format === 'text')
    return [tablesAsText(tables), standingText(runs)].filter(Boolean).join('\n\n');
  const { tablesAsCsv, tablesAsLatex, tablesAsMarkdown } =
    await import('../../analysis/tables/writers');
  return { markdown: tablesAsMarkdown, latex: tablesAsLatex, csv: tablesAsCsv }[format](tables);
}

/** One run's JSON is its metrics, with the rest beside them. */
function valueOf(runs: readonly RunView[], tables: readonly Table[]): unknown {
  const [only, other] = runs;
  if (!only || other) return { runs, tables };
  const { report, ...run } = only;
  return { ...report, run, tables };
}

export async function printTables(
  { api, answer }: Context,
  runs: readonly RunView[],
  { format, table }: Flags = {},
): Promise<void> {
  const all = await api.runs.tables({ runs: runs.map(({ id }) => id) });
  const missing = table?.find((id) => !all.some((each) => each.id === id));
  if (missing)
    throw new InputError(
      `These runs have no rows for table ${missing}. They have for ${all.map(({ id }) => id).join(', ')}.`,
      'table',
    );
  const tables = all.filter(({ id }) => table?.includes(id) ?? true);
  const text = await written(tables, runs, format);
  answer(valueOf(runs, tables), () => text);
}

/** After `run` and `resume`: a single run gets its headline figures alone, and the horizon of any challenge tasks. */
export async function printOutcome(context: Context, runs: readonly RunView[]): Promise<void> {
  const [only, other] = runs;
  if (!only || other) return printTables(context, runs);
  const horizons = only.report.byTier.challenge?.episodes
    ? [horizonsText(await context.api.horizons.list({ run: only.id }))]
    : [];
  context.answer(valueOf(runs, await context.api.runs.tables({ runs: [only.id] })), () =>
    [...horizons, reportText(only)].join('\n\n'),
  );
}

export function addReportCommand(program: Command): void {
  program
    .command('report')
    .description("print the paper's tables for runs or studies")
    .argument('<run...>', RUNS_HELP)
    .addOption(
      new Option('--format <format>', 'how the tables are written (default: text)').choices(
        FORMATS,
      ),
    )
    .option('--table <ids>', `only these, with commas: ${TABLE_IDS.join(', ')}`, tableIds)
    .action((runs: string[], flags: Flags, command: Command) =>
      withService(command, { create: false }, async (context) =>
        printTables(context, await context.api.runs.named({ runs }), flags),
      ),
    );
}
