import { ESTIMATE_BASIS, totalOf } from '../analysis/estimate';
import { formatCostRange, formatNumber, formatRange } from '../base/format';
import type { Estimate } from '../service/runs/views';
import { table } from './output';

const NO_PRICE =
  'No price is known. Give one with --price, or a key so that the endpoint can be asked.';

function promptsText({ prompts }: Estimate): string[] {
  return prompts.flatMap(({ probe, messages, hasImage }) =>
    messages.map(
      ({ role, content }) =>
        `── ${probe}: ${role}${hasImage && role === 'user' ? ', with a picture' : ''} ──\n${content}`,
    ),
  );
}

export function estimateText(estimates: readonly Estimate[]): string {
  const [first] = estimates;
  const total = { name: 'In all', tokensPerStep: null, ...totalOf(estimates) };
  const rows = estimates.length > 1 ? [...estimates, total] : estimates;
  return [
    ...(first ? promptsText(first) : []),
    table<(typeof rows)[number]>(rows, [
      { title: 'Run', value: ({ name }) => name },
      { title: 'Episodes', value: ({ episodes }) => formatNumber(episodes), align: 'right' },
      {
        title: 'Tokens/step',
        value: ({ tokensPerStep }) => formatNumber(tokensPerStep),
        align: 'right',
      },
      { title: 'Tokens', value: ({ tokens }) => formatRange(tokens), align: 'right' },
      { title: 'Cost', value: ({ cost }) => formatCostRange(cost), align: 'right' },
    ]),
    [ESTIMATE_BASIS, ...(total.cost ? [] : [NO_PRICE]), 'Nothing was run or stored.'].join('\n'),
  ].join('\n\n');
}
