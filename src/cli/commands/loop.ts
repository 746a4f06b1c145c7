/** The commands that follow a change to an agent or to a task. */
import type { Command } from 'commander';
import { ONLY_HELP, RUN_HELP } from '../arguments';
import { withService } from '../context';
import { estimateText } from '../estimate-text';
import { follow } from '../follow';
import { say } from '../output';
import { printOutcome } from './report';

function addPlacebo(program: Command): void {
  program
    .command('placebo')
    .description('play the unchanged agent on the tasks of a rerun of failures')
    .argument('<run>', `the rerun: ${RUN_HELP}`)
    .option('--name <name>', 'a new name for the run (default: after the run that failed)')
    .option('--dry-run', 'print an estimate of tokens and cost, and run nothing')
    .action((run: string, { name, dryRun }: { name?: string; dryRun?: true }, command: Command) =>
      withService(command, { create: false }, async (context) => {
        const { api, answer } = context;
        if (dryRun) {
          const estimate = await api.runs.estimatePlacebo({ run, name });
          answer(estimate, () => estimateText([estimate]));
          return;
        }
        await printOutcome(context, await follow(context, [await api.runs.placebo({ run, name })]));
        const { rerun } = await api.runs.get({ run });
        if (rerun?.command && !command.optsWithGlobals<{ json?: true }>().json)
          say(`To compare with it: ${rerun.command}`);
      }),
    );
}

function addRescore(program: Command): void {
  program
    .command('rescore')
    .description("judge a run's stored actions by the tasks as they are now, as a new run")
    .argument('<run>', RUN_HELP)
    .requiredOption('--tasks <selection>', 'the tasks as they are now, as "run" takes them')
    .option('--only <selection>', ONLY_HELP)
    .requiredOption('--name <name>', 'a name for the new run')
    .action(
      (run: string, flags: { tasks: string; only?: string; name: string }, command: Command) =>
        withService(command, { create: false }, async (context) =>
          printOutcome(context, [await context.api.runs.rescore({ run, ...flags })]),
        ),
    );
}

export function addLoopCommands(program: Command): void {
  addPlacebo(program);
  addRescore(program);
}
