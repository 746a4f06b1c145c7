import { formatNumber } from '../../../src/base/format';
import { markdownTable } from '../../support/table';
import { killRound } from './round';

const KILLS_EACH = 25;

export async function kills(): Promise<string> {
  const tallies = await killRound(KILLS_EACH, 0);
  const losses = tallies.flatMap(({ activity, losses }) =>
    losses.map((loss) => `${activity.name}. ${loss}`),
  );
  if (losses.length > 0) process.exitCode = 1;
  const table = markdownTable(
    ['Killed while', 'Kills', 'Found again', 'Losses'],
    tallies.map(({ activity, kills, found, losses }) => [
      activity.name,
      String(kills),
      `${formatNumber(found)} ${activity.kept}`,
      String(losses.length),
    ]),
  );
  return [table, ...losses].join('\n');
}
