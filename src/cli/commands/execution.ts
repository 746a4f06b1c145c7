import { Option, type Command } from 'commander';
import { AGENT_NAMES, designOf } from '../../agents/registry';
import { mapValues } from '../../base/objects';
import { ADAPTIVE_SETTINGS } from '../../records/settings/adaptive';
import type { Amendment, RunSettings, Serving } from '../../records/settings/schema';
import {
  AMENDABLE_SETTINGS,
  DESIGN_SETTINGS,
  SERVING_SETTINGS,
} from '../../records/settings/table';
import { FAMILIES } from '../../sim/task/tiers';
import { list, RUNS_HELP } from '../arguments';
import { withService } from '../context';
import { estimateText } from '../estimate-text';
import { follow } from '../follow';
import { addCapFlags, addFlags, addOwnProbeFlags, addRunFlags, capsIn } from '../setting-flags';
import { printOutcome } from './report';

function addRun(program: Command): void {
  const agents = AGENT_NAMES.map(
    (name) => `  ${name.padEnd(9)} ${designOf({ agent: name }).description}`,
  );
  const presets = Object.entries(DESIGN_SETTINGS.preset.choices).map(
    ([name, meaning]) => `  ${name.padEnd(20)} ${meaning}`,
  );
  const run = program
    .command('run')
    .description('run an agent on tasks, logging every step')
    .addOption(new Option('--agent <agent>', 'who acts').choices(AGENT_NAMES).makeOptionMandatory())
    .option('--name <name>', 'a new name for the run');
  run.option('--shard <part/parts>', 'play only one part, such as 2/8. "import" merges the parts');
  const { adaptive, budget } = ADAPTIVE_SETTINGS;
  run.addOption(
    new Option('--adaptive [families]', adaptive.help).preset(FAMILIES.join(',')).argParser(list),
  );
  addOwnProbeFlags(addRunFlags(addFlags(run, { budget })))
    .addHelpText('after', ['\nAgents:', ...agents, '\nPresets:', ...presets].join('\n'))
    .action(
      (
        { dryRun, name, ...flags }: Omit<RunSettings, 'name'> & { name?: string; dryRun?: true },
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

  const amendable = mapValues(AMENDABLE_SETTINGS, (setting) => ({
    ...setting,
    unset: 'as it was',
  }));
  const resume = program
    .command('resume')
    .description('finish the episodes that are unfinished or in error')
    .argument('<run...>', RUNS_HELP)
    .option('--skip-unserved', 'go on without the runs whose model the endpoint does not serve');
  addCapFlags(addFlags(resume, { ...SERVING_SETTINGS, ...amendable })).action(
    (runs: string[], flags: Amendment & Serving, command: Command) =>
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
