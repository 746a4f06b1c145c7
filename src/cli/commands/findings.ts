import { Option, type Command } from 'commander';
import { RUN_HELP, WHERE_HELP } from '../arguments';
import { withService, type Context } from '../context';
import { changesText, findingsText, funnelText } from '../findings-text';

interface Flags {
  readonly against?: string;
  readonly where?: string;
  readonly funnel?: true;
}

async function findings(
  { api, answer }: Context,
  run: string,
  { against, where, funnel }: Flags,
): Promise<void> {
  if (against !== undefined) {
    const compared = await api.findings.compare({ run, against, where });
    const comparison = await api.runs.compare({ a: run, b: against });
    answer(compared, () => changesText(compared, comparison));
    return;
  }
  const [found, bars] = [
    await api.findings.list({ run, where }),
    await api.findings.funnel({ run, where }),
  ];
  if (funnel) answer(bars, () => funnelText(bars));
  else answer(found, () => findingsText(run, found, bars));
}

export function addFindingsCommand(program: Command): void {
  program
    .command('findings')
    .description("list the patterns in a run's failures, largest first, with what to change")
    .argument('<run>', RUN_HELP)
    .option('--against <run>', 'an earlier run: show which findings were mended, and which are new')
    .option('--where <query>', WHERE_HELP)
    .addOption(
      new Option('--funnel', "only the counts of where the goals' clauses were lost").conflicts(
        'against',
      ),
    )
    .action((run: string, flags: Flags, command: Command) =>
      withService(command, { create: false }, (context) => findings(context, run, flags)),
    );
}
