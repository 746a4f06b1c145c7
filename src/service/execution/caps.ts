/** Holds a run's spending against its caps. */
import { formatCost, formatNumber } from '../../base/format';
import type { ModelCall } from '../../models/call';
import type { Spending } from '../../store/spending';

export function capReached({ tokens, cost, tokenCap, costCap }: Spending): string | null {
  if (tokenCap !== null && tokens >= tokenCap)
    return `The cap of ${formatNumber(tokenCap)} tokens is reached. Resume with a higher one (--max-total-tokens).`;
  if (costCap !== null && cost >= costCap)
    return `The cap of ${formatCost(costCap)} is reached. Resume with a higher one (--max-cost).`;
  return null;
}

/** Unknown is not zero: spending that cannot be counted must not slip under a cap. */
export function capUnkept(
  { tokenCap, costCap }: Spending,
  { error, tokens, cost }: ModelCall,
): string | null {
  if (error !== null) return null;
  const noUsage = (cap: string, flag: string): string =>
    `An answer came with no usage, so the cap on ${cap} cannot be kept exactly. ` +
    `Resume to go on with that answer uncounted. If every answer is so, resume without the cap (${flag} none).`;
  if (tokenCap !== null && tokens.total === null) return noUsage('tokens', '--max-total-tokens');
  if (costCap === null || cost !== null) return null;
  return tokens.total === null
    ? noUsage('cost', '--max-cost')
    : 'The endpoint reported no cost, so the cap on cost cannot be kept. Resume without it (--max-cost none), or start again with a price (--price).';
}
