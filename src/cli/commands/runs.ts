import type { Command } from 'commander';
import { formatScored, formatShards } from '../../analysis/format';
import { standingOf } from '../../analysis/waiting-words';
import { formatNumber, formatRate, plural } from '../../base/format';
import { decimal, RUN_HELP } from '../arguments';
import { withService } from '../context';
import { EXIT } from '../failure';
import { table } from '../output';
import { comparisonText } from '../report-text';

export function addRunCommands(program: Command): void {
  program
    .command('runs')
    .description('list the runs, newest first')
    .action((_: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const runs = await api.runs.list();
        answer(runs, () =>
          table(runs, [
            { title: 'Run', value: (run) => run.name, width: 60 },
            {
              title: 'Agent',
              value: (run) => `${run.model ?? run.agent}${run.privileged ? ' (privileged)' : ''}`,
            },
            {
              title: 'Status',
              value: (run) =>
                [
                  standingOf(run),
                  run.waits.length > 0 && 'waiting for its endpoint',
                  run.isForking && 'forks running',
                  run.shards && formatShards(run.shards),
                ]
                  .filter(Boolean)
                  .join(', '),
            },
            { title: 'n', value: (run) => formatScored(run.report.overall), align: 'right' },
            { title: 'SR', value: (run) => formatRate(run.report.overall.sr), align: 'right' },
            { title: 'TC', value: (run) => formatNumber(run.report.overall.tc), align: 'right' },
          ]),
        );
      }),
    );

  program
    .command('remove')
    .description('delete a run for good, with its episodes and tags')
    .argument('<run>', RUN_HELP)
    .action((run: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const { id, name } = await api.runs.get({ run });
        await api.runs.remove({ run: id });
        answer({ id, name }, () => `Removed ${name}.`);
      }),
    );

  program
    .command('compact')
    .description('shrink the database to what it holds')
    .action((_: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const sizes = await api.workspace.compact();
        const megabytes = (bytes: number): string => `${formatNumber(bytes / 2 ** 20, 1)} MB`;
        answer(
          sizes,
          () => `It took ${megabytes(sizes.before)}, and now takes ${megabytes(sizes.after)}.`,
        );
      }),
    );
}

export function addCompareCommands(program: Command): void {
  program
    .command('compare')
    .description('compare two runs on the tasks that they share')
    .argument('<a>', RUN_HELP)
    .argument('<b>', RUN_HELP)
    .option(
      '--fail-if-worse <points>',
      'exit with 1 if B is worse than A by more than this many percentage points, beyond chance, or is incomplete, or nothing pairs',
      decimal,
    )
    .action((a: string, b: string, flags: { failIfWorse?: number }, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const comparison = await api.runs.compare({ a, b, ...flags });
        answer(comparison, () => comparisonText(comparison));
        if (comparison.gate?.passed === false) process.exitCode = EXIT.failed;
      }),
    );

  program
    .command('verify')
    .description("take a run's stored actions again, and compare the state hashes")
    .argument('<run>', RUN_HELP)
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
