import { createWriteStream, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Option, type Command } from 'commander';
import { describeImport } from '../../analysis/imported-run';
import { inspectFileName, isInspectFileName } from '../../analysis/inspect-file';
import { InputError } from '../../base/errors';
import {
  EXPORT_FORMATS,
  EXPORT_TABLES,
  exportRequestSchema,
  type ExportRequest,
} from '../../service/transfer/requests';
import { RUN_HELP, RUNS_HELP, WHERE_HELP } from '../arguments';
import { interruption, withService, type Context } from '../context';
import { warn } from '../output';
import { requireNewFile } from '../task-file';

/** The file appears only when it is whole. */
async function save(content: AsyncIterable<Buffer>, file: string): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  const stop = new AbortController();
  void interruption().then(() => stop.abort());
  try {
    await pipeline(content, createWriteStream(partial), { signal: stop.signal });
    renameSync(partial, file);
  } catch (error) {
    const isWriting = error instanceof Error && 'syscall' in error && error.syscall === 'write';
    throw isWriting
      ? new InputError(
          `${file} cannot be written, and the disk may be full: ${error.message}`,
          'out',
        )
      : error;
  } finally {
    rmSync(partial, { force: true });
  }
}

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

function addExport(program: Command): void {
  program
    .command('export')
    .description('write runs as tables, a bundle, a report or an Inspect log')
    .argument('<run...>', RUNS_HELP)
    .addOption(
      new Option('--format <format>', 'what kind of file')
        .choices(EXPORT_FORMATS)
        .makeOptionMandatory(),
    )
    .addOption(
      new Option('--table <table>', 'for csv and jsonl: what a row is (default: episodes)').choices(
        EXPORT_TABLES,
      ),
    )
    .option('--where <query>', `for csv and jsonl: ${WHERE_HELP}`)
    .requiredOption(
      '--out <file>',
      'a new file, - for standard output, or a folder for an Inspect log',
    )
    .action(
      (
        runs: string[],
        { out, ...flags }: Omit<ExportRequest, 'runs'> & { out: string },
        command: Command,
      ) =>
        withService(command, { create: false }, async (context) => {
          const { workspace, answer } = context;
          const { data: request, error } = exportRequestSchema.safeParse({ runs, ...flags });
          if (!request)
            throw new InputError(error.issues[0]?.message ?? '', error.issues[0]?.path.join('.'));
          const { exportRuns } = await import('../../service/transfer/export');
          if (out === '-')
            return pipeline(exportRuns(workspace, request), process.stdout, { end: false });
          const file = request.format === 'inspect' ? await inspectFile(context, runs, out) : out;
          requireNewFile(file);
          await save(exportRuns(workspace, request), file);
          answer({ file, format: request.format }, () => `Written to ${file}.`);
        }),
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
