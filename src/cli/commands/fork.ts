import { Option, type Command } from 'commander';
import { AGENT_NAMES, HUMAN, isPlayedByHand } from '../../agents/registry';
import { plural } from '../../base/format';
import type { ForkRequest } from '../../service/forks/requests';
import type { Relative } from '../../service/forks/views';
import { EPISODE_HELP, wholeNumber } from '../arguments';
import { withService } from '../context';
import { follow } from '../follow';
import { warn } from '../output';
import { addModelFlags, addOwnProbeFlags, capsIn } from '../setting-flags';

function treeText(family: readonly Relative[]): string {
  return family
    .map(({ id, task, depth, fork, forkStep, outcome, steps }) => {
      const title = fork ? `from step ${forkStep ?? 1}, ${fork.title}` : task;
      return `${'  '.repeat(depth)}${id.slice(0, 8)}  ${title}: ${outcome} after ${plural(steps, 'step')}`;
    })
    .join('\n');
}

export function addForkCommands(program: Command): void {
  const fork = program
    .command('fork')
    .description('play an episode anew from one of its steps, with something changed')
    .argument('<episode>', EPISODE_HELP)
    .requiredOption('--step <number>', 'the first step that is played anew, from 1', wholeNumber)
    .option(
      '--summary <text>',
      "replace Memory's summary at that step, or give react or tools a reminder",
    )
    .option('--target-room <room>', 'replace the target room at that step')
    .option('--action <action>', 'force this action at that step')
    .option('--target <target>', "that action's target")
    .addOption(
      new Option(
        '--agent <agent>',
        "who goes on (default: the episode's own). human waits in the window",
      ).choices([...AGENT_NAMES, HUMAN]),
    );
  addOwnProbeFlags(addModelFlags(fork))
    .addHelpText('after', "\nA setting that is not given stays as the episode's run had it.")
    .action((episode: string, flags: Omit<ForkRequest, 'episode'>) =>
      withService(fork, { create: false }, async (context) => {
        const { api, answer } = context;
        const { withPromptTexts } = await import('../../service/studies/file');
        const { id, run, parent } = await api.forks.start({
          episode,
          ...withPromptTexts(flags),
          ...capsIn(flags),
        });
        if (!parent?.startsWith(episode))
          warn(
            `That step was played by ${parent?.slice(0, 8) ?? ''}, so this is a fork of that episode, with its agent.`,
          );
        const started = await api.runs.get({ run });
        if (isPlayedByHand(started)) warn('It waits for you in the window, under its parent.');
        else {
          const [ended] = await follow(context, [started]);
          const trouble = ended?.pause ?? ended?.lastError;
          if (trouble) warn(`${trouble}\nGo on with: prism resume "${started.name}"`);
        }
        const family = await api.forks.family({ episode: id });
        answer({ ...family.find((each) => each.id === id), runName: started.name }, () =>
          treeText(family),
        );
      }),
    );

  program
    .command('forks')
    .description('print the tree of forks that an episode stands in')
    .argument('<episode>', EPISODE_HELP)
    .action((episode: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const family = await api.forks.family({ episode });
        answer(family, () => treeText(family));
      }),
    );
}
