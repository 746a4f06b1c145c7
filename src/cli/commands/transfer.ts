import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Option, type Command } from 'commander';
import { describeDataset, type DatasetSummary } from '../../analysis/dataset-summary';
import { FILM_FORMATS, type FilmFormat } from '../../analysis/film';
import { describeImport } from '../../analysis/imported-run';
import { inspectFileName, isInspectFileName } from '../../analysis/inspect-file';
import { InputError } from '../../base/errors';
import { givenIn } from '../../base/objects';
import {
  EXPORT_FORMATS,
  EXPORT_TABLES,
  exportRequestSchema,
  type ExportRequest,
} from '../../service/transfer/requests';
import { RUN_HELP, RUNS_HELP, WHERE_HELP } from '../arguments';
import { interruption, withService, type Context } from '../context';
import { warn } from '../output';
import { saveFile, saveFolder } from '../save';
import { requireNewFile } from '../task-file';
import { FILM_OPTIONS, writeFilm, type FilmFlags } from './film';

/** In a folder, the log gets a name that Inspect reads. */
async function inspectFile({ api }: Context, runs: string[], out: string): Promise<string> {
  const [run] = await api.runs.named({ runs });
  if (!run) return out;
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory())
    return join(out, inspectFileName(run));
  if (!isInspectFileName(basename(out)))
    warn(
      `Warning: Inspect finds a log only if its name begins with a timestamp. Rename it to ${inspectFileName(run)}, or give --out a folder.`,
    );
  return out;
}

async function writeExport(context: Context, request: ExportRequest, out: string): Promise<void> {
  const { workspace, answer } = context;
  const { format, runs } = request;
  const { exportRuns, exportTrajectories } = await import('../../service/transfer/export');
  let summary: DatasetSummary | undefined;
  const onSummary = (own: DatasetSummary): void => {
    summary = own;
    for (const warning of own.warnings) warn(`Warning: ${warning}`);
  };
  if (out === '-') {
    await pipeline(exportRuns(workspace, request, { onSummary }), process.stdout, { end: false });
    if (summary) warn(describeDataset(summary));
    return;
  }

  const file = format === 'inspect' ? await inspectFile(context, runs, out) : out;
  requireNewFile(file);
  const stop = new AbortController();
  void interruption().then(() => stop.abort());
  const { signal } = stop;
  if (format === 'atif' && !/\.jsonl$/i.test(file))
    await saveFolder(exportTrajectories(workspace, request, { signal, onSummary }), file);
  else await saveFile(exportRuns(workspace, request, { signal, onSummary }), file, signal);
  answer({ file, format, ...summary }, () =>
    [`Written to ${file}.`, ...(summary ? [describeDataset(summary)] : [])].join('\n'),
  );
}

interface ExportFlags extends Omit<ExportRequest, 'runs' | 'format'>, FilmFlags {
  readonly format: ExportRequest['format'] | FilmFormat;
  readonly out: string;
}

function refuseAny(flags: object, message: string): void {
  const [given] = Object.keys(givenIn(flags));
  if (given) throw new InputError(message, given);
}

async function exportAs(context: Context, runs: string[], flags: ExportFlags): Promise<void> {
  const { out, format, episode, beside, steps, camera, ...runFlags } = flags;
  const filmFlags = { episode, beside, steps, camera };
  const filmFormat = FILM_FORMATS.find((each) => each === format);
  if (filmFormat) {
    refuseAny(
      runFlags,
      'mp4, gif and png show the episode that --episode names, and take no such option.',
    );
    return writeFilm(context, { runs, format: filmFormat, ...filmFlags }, out);
  }
  refuseAny(filmFlags, 'Only mp4, gif and png show an episode.');
  if (runs.length === 0) throw new InputError('Name a run or a study to export.');
  const { data: request, error } = exportRequestSchema.safeParse({ runs, format, ...runFlags });
  if (!request)
    throw new InputError(error.issues[0]?.message ?? '', error.issues[0]?.path.join('.'));
  await writeExport(context, request, out);
}

function addExport(program: Command): void {
  const command = program
    .command('export')
    .description(
      'write runs as tables, a bundle, a report, an Inspect log, training data or trajectories, or an episode as a film',
    )
    .argument('[run...]', RUNS_HELP)
    .addOption(
      new Option('--format <format>', 'what kind of file')
        .choices([...EXPORT_FORMATS, ...FILM_FORMATS])
        .makeOptionMandatory(),
    )
    .addOption(
      new Option('--table <table>', 'for csv and jsonl: what a row is (default: episodes)').choices(
        EXPORT_TABLES,
      ),
    )
    .option('--where <query>', `for csv, jsonl, sft, dpo and atif: ${WHERE_HELP}`)
    .option(
      '--only <tasks>',
      'for sft, dpo and atif: only these tasks and their variations, such as dev',
    )
    .option(
      '--design <design>',
      "for sft and dpo: whose prompts to write (default: the runs' own, or else react)",
    )
    .option('--like <run>', "for sft and dpo: write that run's prompts, with its preset and window")
    .option('--corrections', "for sft: add the expert's way from each failure's blocker to a win")
    .option('--whole', "for sft: a row for each conversation, for TRL's assistant_only_loss")
    .requiredOption(
      '--out <file>',
      'a new file, - for standard output, a folder for an Inspect log, or a new folder for atif',
    );
  for (const option of FILM_OPTIONS) command.addOption(option);
  command.action((runs: string[], flags: ExportFlags) =>
    withService(command, { create: false }, (context) => exportAs(context, runs, flags)),
  );
}

export function addTransferCommands(program: Command): void {
  addExport(program);

  program
    .command('import')
    .description("add bundles' runs to the database, and merge shards and tags")
    .argument('<file...>', 'a bundle that "export" wrote')
    .option('--merge', "join an outside agent's run to the one of the same name")
    .option('--trust', 'allow the addresses, key variables and code that the runs name')
    .action((files: string[], options: { merge?: true; trust?: true }, command: Command) =>
      withService(command, { create: true }, async ({ workspace, answer }) => {
        const { importBundles } = await import('../../service/transfer/import');
        const bundles = files.map((file) => ({ file, name: file }));
        const runs = await importBundles(workspace.database, bundles, options);
        answer({ runs }, () => runs.map(describeImport).join('\n'));
      }),
    );

  program
    .command('trust')
    .description('allow the addresses, key variables and code that an imported run names')
    .argument('<run>', RUN_HELP)
    .action((run: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const { name, untrusted } = await api.runs.get({ run });
        await api.transfer.trust({ run });
        answer({ name, allowed: untrusted }, () =>
          untrusted.length > 0
            ? `${name} may now ${untrusted.join(', and ')}.`
            : `${name} names nothing that needs trust.`,
        );
      }),
    );
}
