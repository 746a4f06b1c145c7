import type { Command } from 'commander';
import { describeInspection } from '../../analysis/inspection-words';
import { without } from '../../base/objects';
import type { Inspection } from '../../models/inspect';
import { TEST_SETTINGS, type TestSettings } from '../../models/settings';
import { withService } from '../context';
import { EXIT } from '../failure';
import { addFlags } from '../setting-flags';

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
  addFlags(command, without(TEST_SETTINGS, ['price']));
  command.action((settings: TestSettings) =>
    withService(command, { create: false }, async ({ api, answer }) => {
      const inspection = await api.endpoints.check(settings);
      answer(inspection, () => inspectionText(inspection, settings.model));
      if (inspection.problem) process.exitCode = EXIT.failed;
    }),
  );
}
