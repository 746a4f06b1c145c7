import { setTimeout as sleep } from 'node:timers/promises';
import { Option, type Command } from 'commander';
import { AGENT_DESCRIPTIONS, AGENT_NAMES, PRESETS } from '../../agents/names';
import { formatNumber, formatRate, formatScored, plural } from '../../analysis/format';
import type { RunRequest } from '../../service/run-request';
import type { RunView } from '../../service/views';
import { interruption, wholeNumber, withService, type Context } from '../context';
import { EXIT } from '../failure';
import { table } from '../output';
import { showProgress } from '../progress';
import { comparisonText, reportText } from '../report-text';
import { SELECTION_HELP } from './tasks';

const RUN = "a run's name or id";

function printReport({ answer }: Context, { report, ...run }: RunView): void {
  answer({ ...report, run }, () => reportText({ ...run, report }));
}

/** Shows a run's progress to its end. Ctrl-C cancels it, and keeps every step that was taken. */
async function follow(context: Context, started: RunView): Promise<void> {
  const { api, workspace } = context;
  const run = started.id;
  const progress = showProgress(started);
  const finished = workspace.runner.finished(run).then(() => 'finished' as const);
  const interrupted = interruption().then(() => 'interrupted' as const);
  let latest: RunView;
  try {
    let event: string;
    do {
      event = await Promise.race([finished, interrupted, sleep(250, 'tick', { ref: false })]);
      latest = await (event === 'interrupted' ? api.runs.cancel({ run }) : api.runs.get({ run }));
      progress.update(latest);
    } while (event === 'tick');
  } finally {
    progress.stop();
  }
  printReport(context, latest);
  if (latest.status !== 'finished') process.exitCode = EXIT.failed;
}

function addExecution(program: Command): void {
  const agents = AGENT_NAMES.map((name) => `  ${name.padEnd(9)} ${AGENT_DESCRIPTIONS[name]}`).join(
    '\n',
  );
  program
    .command('run')
    .description('run an agent on tasks, logging every step')
    .addOption(new Option('--agent <agent>', 'who acts').choices(AGENT_NAMES).makeOptionMandatory())
    .requiredOption('--name <name>', 'a new name for the run')
    .option('--tasks <selection>', SELECTION_HELP, 'all')
    .option('--seed <number>', 'fixes every random choice', wholeNumber, 0)
    .option('--concurrency <number>', 'episodes at once', wholeNumber, 8)
    .option('--model <model>', "llm: the model's name at the endpoint")
    .option(
      '--base-url <url>',
      'llm: an OpenAI-compatible endpoint, such as http://127.0.0.1:8080/v1',
    )
    .option(
      '--api-key-env <variable>',
      'llm: the environment variable that holds the key; without it, none is sent',
    )
    .addOption(new Option('--preset <preset>', 'llm: which inputs the probes get').choices(PRESETS))
    .addHelpText('after', `\nAgents:\n${agents}`)
    .action((request: RunRequest, command: Command) =>
      withService(command, { create: true }, async (context) =>
        follow(context, await context.api.runs.start(request)),
      ),
    );

  program
    .command('resume')
    .description("finish a run's episodes that are unfinished or in error")
    .argument('<run>', RUN)
    .action((run: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async (context) =>
        follow(context, await context.api.runs.resume({ run })),
      ),
    );
}

export function addRunCommands(program: Command): void {
  addExecution(program);

  program
    .command('runs')
    .description('list the runs, newest first')
    .action((_: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const runs = await api.runs.list();
        answer(runs, () =>
          table(runs, [
            { title: 'Run', value: (run) => run.name, width: 40 },
            {
              title: 'Agent',
              value: (run) => `${run.model ?? run.agent}${run.privileged ? ' (privileged)' : ''}`,
            },
            { title: 'Status', value: (run) => run.status },
            { title: 'n', value: (run) => formatScored(run.report.overall), align: 'right' },
            { title: 'SR', value: (run) => formatRate(run.report.overall.sr), align: 'right' },
            { title: 'TC', value: (run) => formatNumber(run.report.overall.tc), align: 'right' },
          ]),
        );
      }),
    );

  program
    .command('report')
    .description("print a run's SR, Steps and TC by tier")
    .argument('<run>', RUN)
    .action((run: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async (context) =>
        printReport(context, await context.api.runs.get({ run })),
      ),
    );

  program
    .command('compare')
    .description('compare two runs on the tasks that they share')
    .argument('<a>', RUN)
    .argument('<b>', RUN)
    .action((a: string, b: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const comparison = await api.runs.compare({ a, b });
        answer(comparison, () => comparisonText(comparison));
      }),
    );

  program
    .command('verify')
    .description("take a run's stored actions again, and compare the state hashes")
    .argument('<run>', RUN)
    .action((run: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const result = await api.runs.verify({ run });
        const { ok, episodes, steps, mismatches } = result;
        answer(result, () =>
          ok
            ? `Every state hash matches: ${plural(steps, 'step')} in ${plural(episodes, 'episode')}.`
            : mismatches
                .map((each) => `${each.task} (${each.episode}), step ${each.step}: ${each.message}`)
                .join('\n'),
        );
        if (!ok) process.exitCode = EXIT.failed;
      }),
    );
}
