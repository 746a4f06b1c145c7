import { Option, type Command } from 'commander';
import { PRESET_RULES, PRESETS } from '../../agents/llm/presets';
import { AGENT_DESCRIPTIONS, AGENT_NAMES } from '../../agents/names';
import type { Amendment, RunRequest } from '../../records/settings';
import { RUNS_HELP } from '../arguments';
import { withService } from '../context';
import { estimateText } from '../estimate-text';
import { follow } from '../follow';
import { addAmendmentFlags, addOwnProbeFlags, addRunFlags, capsIn } from '../run-flags';
import { printOutcome } from './report';

function addRun(program: Command): void {
  const agents = AGENT_NAMES.map((name) => `  ${name.padEnd(9)} ${AGENT_DESCRIPTIONS[name]}`);
  const presets = PRESETS.map(
    (name) =>
      `  ${name.padEnd(20)} ${PRESET_RULES[name].description} (${PRESET_RULES[name].paper})`,
  );
  const run = program
    .command('run')
    .description('run an agent on tasks, logging every step')
    .addOption(new Option('--agent <agent>', 'who acts').choices(AGENT_NAMES).makeOptionMandatory())
    .option('--name <name>', 'a new name for the run')
    .addOption(
      new Option('--preset <preset>', 'which inputs the probes get (default: full)').choices(
        PRESETS,
      ),
    );
  run.option('--shard <part/parts>', 'play only one part, such as 2/8. "import" merges the parts');
  addOwnProbeFlags(addRunFlags(run))
    .addHelpText('after', ['\nAgents:', ...agents, '\nPresets:', ...presets].join('\n'))
    .action(
      (
        { dryRun, name, ...flags }: Omit<RunRequest, 'name'> & { name?: string; dryRun?: true },
        command: Command,
      ) =>
        withService(command, { create: true }, async (context) => {
          const { withPromptTexts } = await import('../../service/studies/file');
          const request = {
            ...withPromptTexts(flags),
            ...capsIn(flags),
            name: name ?? (dryRun ? flags.agent : ''),
          };
          if (dryRun) {
            const estimate = await context.api.runs.estimate(request);
            context.answer(estimate, () => estimateText([estimate]));
          } else {
            await printOutcome(
              context,
              await follow(context, [await context.api.runs.start(request)]),
            );
          }
        }),
    );
}

export function addExecutionCommands(program: Command): void {
  addRun(program);

  addAmendmentFlags(
    program
      .command('resume')
      .description('finish the episodes that are unfinished or in error')
      .argument('<run...>', RUNS_HELP),
  ).action((runs: string[], flags: Amendment, command: Command) =>
    withService(command, { create: false }, async (context) =>
      printOutcome(
        context,
        await follow(
          context,
          await context.api.studies.resume({ runs, ...flags, ...capsIn(flags) }),
        ),
      ),
    ),
  );

  const STOPS = {
    pause: 'have a run make no further call, and keep the answers in flight',
    cancel: 'stop a run at once, as Ctrl-C does',
  };
  for (const stop of ['pause', 'cancel'] as const) {
    program
      .command(stop)
      .description(STOPS[stop])
      .argument('<run...>', RUNS_HELP)
      .action((runs: string[], _: unknown, command: Command) =>
        withService(command, { create: false }, async ({ api, answer }) => {
          // The last first, so that a study's next run does not begin meanwhile.
          const going = (await api.runs.named({ runs }))
            .filter(({ status, isForking }) => status === 'running' || isForking)
            .reverse();
          for (const { id } of going) await api.runs[stop]({ run: id });
          answer(
            await api.runs.named({ runs }),
            () =>
              going
                .map(({ name }) => `${stop === 'pause' ? 'Pausing' : 'Cancelled'} ${name}.`)
                .join('\n') || 'It is not running.',
          );
        }),
      );
  }
}
