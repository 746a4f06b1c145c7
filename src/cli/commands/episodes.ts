import type { Command } from 'commander';
import { BUILT_IN_MODES } from '../../analysis/failure-modes';
import { formatNumber, plural } from '../../base/format';
import type { Step } from '../../records/step';
import type { Label } from '../../records/tag';
import type { Replay } from '../../service/episodes/views';
import type { LabelRequest } from '../../service/labelling/requests';
import { formatCommand } from '../../sim/actions/command';
import { EPISODE_HELP, RUN_HELP, WHERE_HELP, wholeNumber } from '../arguments';
import { withService } from '../context';
import { blockerText, modeText } from '../diagnosis-text';
import { table } from '../output';

function labelText({ mode, step, endStep }: Label): string {
  if (step === null) return mode;
  return endStep === null ? `${mode} at step ${step}` : `${mode} at steps ${step}–${endStep}`;
}

function replayText(replay: Replay): string {
  const { task, instruction, runName, outcome, error, steps, goal, start, labels, tokens } = replay;
  const { met } = steps.at(-1) ?? start;
  const hasThoughts = steps.some((step) => step.thought);
  const hasSummaries = steps.some((step) => step.summary !== null);
  return [
    `${task}: ${instruction}\n${runName}: ${outcome} after ${plural(steps.length, 'step')}, tokens ${formatNumber(tokens)}`,
    error,
    goal.map((clause) => `${met.includes(clause.id) ? '✓' : '✗'} ${clause.text}`).join('\n'),
    steps.length > 0 &&
      table(steps, [
        { title: 'Step', value: (step) => String(step.index), align: 'right' },
        { title: 'Action', value: formatCommand, width: 40 },
        { title: 'Result', value: (step) => step.reason ?? 'ok' },
        { title: 'Room', value: (step) => step.room },
        ...(hasSummaries
          ? [{ title: 'Historical Summary', value: (step: Step) => step.summary ?? '', width: 70 }]
          : []),
        ...(hasThoughts
          ? [{ title: 'Thought', value: (step: Step) => step.thought ?? '', width: 70 }]
          : []),
      ]),
    labels
      .map(
        (label) => `${labelText(label)}, by ${label.author}${label.note ? `: ${label.note}` : ''}`,
      )
      .join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function addEpisodeCommands(program: Command): void {
  program
    .command('episodes')
    .description("list a run's episodes")
    .argument('<run>', RUN_HELP)
    .option('--where <query>', WHERE_HELP)
    .action((run: string, { where }: { where?: string }, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const episodes = await api.episodes.list({ run, where });
        answer(episodes, () =>
          table(episodes, [
            { title: 'Episode', value: (episode) => episode.id.slice(0, 8) },
            { title: 'Task', value: (episode) => episode.task, width: 24 },
            { title: 'Outcome', value: (episode) => episode.outcome },
            { title: 'Steps', value: (episode) => formatNumber(episode.steps), align: 'right' },
            { title: 'Tokens', value: (episode) => formatNumber(episode.tokens), align: 'right' },
            { title: 'Instruction', value: (episode) => episode.instruction, width: 48 },
            { title: 'Blocker', value: ({ blocker }) => (blocker ? blockerText(blocker) : '') },
            {
              title: 'Suggested',
              value: ({ suggestions: [first] }) => (first ? modeText(first) : ''),
            },
            { title: 'Tags', value: (episode) => episode.labels.map(labelText).join(', ') },
          ]),
        );
      }),
    );

  program
    .command('show')
    .description('print one episode, step by step')
    .argument('<episode>', EPISODE_HELP)
    .action((episode: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const replay = await api.episodes.replay({ episode });
        answer(replay, () => replayText(replay));
      }),
    );

  program
    .command('label')
    .description('tag an episode with a failure mode')
    .argument('<episode>', EPISODE_HELP)
    .argument('<mode>', `${BUILT_IN_MODES.map(({ id }) => id).join(', ')}, or a mode of your own`)
    .option('--step <number>', 'the step at which it shows, from 1', wholeNumber)
    .option('--end-step <number>', 'the last step of a range', wholeNumber)
    .option('--note <text>', 'why')
    .option('--author <name>', 'whose judgement it is (default: your user name)')
    .action(
      (
        episode: string,
        mode: string,
        options: Pick<LabelRequest, 'step' | 'endStep' | 'note' | 'author'>,
        command: Command,
      ) =>
        withService(command, { create: false }, async ({ api, answer }) => {
          const label = await api.labels.add({ episode, mode, ...options });
          answer(label, () => `Tagged ${label.episode}: ${labelText(label)}.`);
        }),
    );
}
