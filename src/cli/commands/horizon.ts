import type { Command } from 'commander';
import { caveats } from '../../analysis/format';
import { RUN_HELP, WHERE_HELP } from '../arguments';
import { withService } from '../context';
import { horizonsText } from '../horizon-text';

export function addHorizonCommand(program: Command): void {
  program
    .command('horizon')
    .description(
      'fit success against level for each family of challenge, and give the level of 50%',
    )
    .argument('<run>', RUN_HELP)
    .option('--where <query>', WHERE_HELP)
    .action((run: string, { where }: { where?: string }, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const horizons = await api.horizons.list({ run, where });
        const { report, warnings } = await api.runs.get({ run });
        const { challenge } = report.byTier;
        const notes = challenge
          ? [...caveats({ ...challenge, unknownTokens: 0 }), ...warnings]
          : [];
        answer(horizons, () =>
          [horizonsText(horizons), notes.join('\n')].filter(Boolean).join('\n\n'),
        );
      }),
    );
}
