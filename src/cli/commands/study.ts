import type { Command } from 'commander';
import type { Study } from '../../service/studies/study';
import { list } from '../arguments';
import { withService } from '../context';
import { estimateText } from '../estimate-text';
import { follow } from '../follow';
import { addRunFlags, capsIn } from '../setting-flags';
import { printTables } from './report';

type Flags = Partial<Omit<Study, 'models'>> & {
  readonly model?: string;
  readonly dryRun?: true;
  readonly skipUnserved?: true;
};

export function addStudyCommand(program: Command): void {
  const study = program
    .command('study')
    .description('run a matrix of models × presets × tasks × repeats; the same command resumes it')
    .argument('<file>', 'a study file, or a shipped one: main, ablations, substitution or sample')
    .option('--name <name>', "override the file's name")
    .option('--agent <agent>', "override the file's design of agent")
    .option('--presets <presets>', "override the file's presets, with commas", list)
    .option('--skip-unserved', 'go on without the models that the endpoint does not serve');
  addRunFlags(study, ['preset'])
    .addHelpText(
      'after',
      '\nA flag wins over the file. --model takes several models, with commas. The caps hold for the whole study.',
    )
    .action((file: string, { dryRun, model, skipUnserved, ...flags }: Flags, command: Command) =>
      withService(command, { create: true }, async (context) => {
        const { api, answer } = context;
        const { withPromptTexts } = await import('../../service/studies/file');
        const { underFlags } = await import('../../service/studies/study');
        const request = underFlags(
          await api.studies.read({ file }),
          {
            ...withPromptTexts(flags),
            ...capsIn(flags),
          },
          model === undefined ? undefined : list(model),
        );
        if (dryRun) {
          const estimates = await api.studies.estimate(request);
          answer(estimates, () => estimateText(estimates));
        } else {
          await printTables(
            context,
            await follow(context, await api.studies.start({ ...request, skipUnserved })),
          );
        }
      }),
    );
}
