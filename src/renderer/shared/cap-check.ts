import { sum } from '../../analysis/statistics';
import { InputError } from '../../base/errors';
import { formatCost, formatNumber } from '../../base/format';
import type { RunView } from '../../service/runs/views';

interface Caps {
  readonly maxCost: number | null;
  readonly maxTotalTokens: number | null;
}

/** The service takes a cap that is reached already, and pauses again at once. A form says so beside the field. */
export function requireUnderCaps(
  runs: readonly RunView[],
  { maxCost, maxTotalTokens }: Caps,
): void {
  const [tokens, cost] = [
    sum(runs.map(({ spent }) => spent.tokens)),
    sum(runs.map(({ spent }) => spent.cost)),
  ];
  const refusal = (spent: string, cap: string, field: keyof Caps): InputError =>
    new InputError(`${spent} spent, which reaches the cap of ${cap}. Raise or remove it.`, field);
  if (maxTotalTokens && tokens >= maxTotalTokens)
    throw refusal(
      `${formatNumber(tokens)} tokens are`,
      formatNumber(maxTotalTokens),
      'maxTotalTokens',
    );
  if (maxCost && cost >= maxCost)
    throw refusal(`${formatCost(cost)} is`, formatCost(maxCost), 'maxCost');
}
