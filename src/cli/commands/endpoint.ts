import type { Command } from 'commander';
import { PROFILES, type EndpointChoice } from '../../agents/model/endpoint';
import { formatCost, formatNumber, plural } from '../../analysis/format';
import type { Inspection } from '../../service/views';
import { withService } from '../context';
import { EXIT } from '../failure';
import { endpointOptions } from '../run-flags';

function inspectionText(
  { profile, models, contextTokens, price, takesImages, problem, warnings }: Inspection,
  model?: string,
): string {
  if (problem) return problem.message;
  const facts = [
    `context ${contextTokens === null ? 'unknown' : `${formatNumber(contextTokens)} tokens`}`,
    price &&
      `${formatCost(price.prompt)} in and ${formatCost(price.reply)} out for a million tokens`,
    takesImages !== null && (takesImages ? 'takes pictures' : 'takes no pictures'),
  ];
  return [
    `${profile === 'generic' ? 'The endpoint' : PROFILES[profile].title} lists ${plural(models.length, 'model')}.`,
    ...(model === undefined
      ? models.map((name) => `  ${name}`)
      : [`${model}: ${facts.filter(Boolean).join(', ')}.`]),
    ...warnings,
  ].join('\n');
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
