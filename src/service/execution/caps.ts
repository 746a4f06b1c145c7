/** Holds a run's spending against its caps, and refuses a start that a cap would only pause. */
import type { AgentSpec } from '../../agents/design';
import { InputError } from '../../base/errors';
import { formatCost, formatNumber } from '../../base/format';
import { sortedJson } from '../../base/hash';
import type { ModelCall } from '../../models/call';
import type { Keyring } from '../../models/keys';
import type { Connection } from '../../store/connection';
import { hasPausedEpisodes } from '../../store/episodes';
import { spendingOf, type Spending } from '../../store/spending';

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

/** Call it within the write that reopens a run, once its episodes and its new caps are stored. */
export function requireUnderCaps(db: Connection, run: string): void {
  if (!hasPausedEpisodes(db, run)) return;
  const { tokens, cost, tokenCap, costCap } = spendingOf(db, run, true);
  const refusal = (spent: string, cap: string, field: string): InputError =>
    new InputError(`${spent} spent, which reaches the cap of ${cap}. Raise or remove it.`, field);
  if (tokenCap !== null && tokens >= tokenCap)
    throw refusal(`${formatNumber(tokens)} tokens are`, formatNumber(tokenCap), 'maxTotalTokens');
  if (costCap !== null && cost >= costCap)
    throw refusal(`${formatCost(cost)} is`, formatCost(costCap), 'maxCost');
}

/** A cap in dollars needs each model's price, or an endpoint that reports what a call cost. */
export async function requireKnownCost(
  { endpoints }: AgentSpec,
  costCap: number | null | undefined,
  keys: Keyring,
): Promise<void> {
  if (costCap == null) return;
  const { reportsCost } = await import('../../models/inspect');
  const unpriced = Object.values(endpoints).filter(({ price }) => !price);
  for (const endpoint of new Map(unpriced.map((each) => [sortedJson(each), each])).values())
    if ((await reportsCost(endpoint, keys.keyFor(endpoint))) === false)
      throw new InputError(
        `${endpoint.model} has no price, and its endpoint reports no cost, so a cap in dollars cannot be kept. ` +
          'Cap the tokens instead (--max-total-tokens), or start with a price (--price).',
        'maxCost',
      );
}
