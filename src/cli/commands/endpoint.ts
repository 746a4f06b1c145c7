import type { Command } from 'commander';
import { describeInspection } from '../../analysis/inspection-words';
import type { EndpointChoice } from '../../models/endpoint';
import type { Inspection } from '../../models/inspect';
import { withService } from '../context';
import { EXIT } from '../failure';
import { endpointOptions } from '../run-flags';

function inspectionText(inspection: Inspection, model?: string): string {
  const { models, problem, warnings } = inspection;
  return (
    problem?.message ??
    [
      describeInspection(inspection, model),
      ...(model === undefined ? models.map((name) => `  ${name}`) : []),
      ...warnings,
    ].join('\n')
  );
}

export function addEndpointCommand(program: Command): void {
  const command = program
    .command('endpoint')
    .description('test the connection to an endpoint, and list its models');
  for (const option of endpointOptions().slice(0, 4)) command.addOption(option);
  command.action(
    (choice: Pick<EndpointChoice, 'model' | 'profile' | 'baseUrl'> & { apiKeyEnv?: string }) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const inspection = await api.endpoints.check(choice);
        answer(inspection, () => inspectionText(inspection, choice.model));
        if (inspection.problem) process.exitCode = EXIT.failed;
      }),
  );
}
