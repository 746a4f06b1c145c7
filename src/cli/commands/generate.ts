import { Option, type Command } from 'commander';
import { plural } from '../../base/format';
import type { GenerationRequest } from '../../service/tasks/requests';
import type { Generation } from '../../service/tasks/views';
import { FAMILIES, PAPER_TIERS } from '../../sim/task/tiers';
import { wholeNumber } from '../arguments';
import { withService } from '../context';
import { EXIT } from '../failure';
import { requireNewFile, writeTaskFile } from '../task-file';

function generationText({ tasks, rejects, error }: Generation, count: number, out: string): string {
  return [
    ...rejects.map(
      ({ scenario, instruction, reason }) =>
        `Rejected, scenario ${scenario}: ${instruction ?? '(no proposal)'}\n  ${reason}`,
    ),
    error && `Stopped early. ${error}`,
    tasks.length > count
      ? `${plural(tasks.length, 'task')} proved, since twins come in pairs.`
      : `${tasks.length} of ${plural(count, 'task')} proved, and ${rejects.length} rejected.`,
    tasks.length > 0 && `Written to ${out}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function addGenerateCommand(tasks: Command): void {
  tasks
    .command('generate')
    .description(
      'make new tasks for a scene or a challenge family, and keep those that the solver proves',
    )
    .option(
      '--scene <scene>',
      "an apartment's name or a scene file (with --family: all five apartments)",
    )
    .addOption(
      new Option('--family <family>', 'make challenge tasks of this family').choices(FAMILIES),
    )
    .option('--level <number>', "the family's level, from 1", wholeNumber)
    .requiredOption('--count <number>', 'how many tasks', wholeNumber)
    .requiredOption('--out <file>', 'a new task file')
    .addOption(new Option('--tier <tier>', 'only this tier').choices(PAPER_TIERS))
    .option('--seed <number>', "fixes the rules' choices", wholeNumber, 0)
    .option('--model <model>', 'ask this model for the tasks, in place of the rules')
    .option('--base-url <url>', "the model's OpenAI-compatible endpoint")
    .option('--api-key-env <variable>', 'the environment variable that holds its key')
    .action(({ out, ...request }: GenerationRequest & { out: string }, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        requireNewFile(out);
        const result = await api.tasks.generate(request);
        if (result.tasks.length > 0) writeTaskFile(out, result.tasks);
        answer(result, () => generationText(result, request.count, out));
        if (result.tasks.length < request.count) process.exitCode = EXIT.failed;
      }),
    );
}
