import type { Curve, Point } from '../analysis/horizon/curve';
import type { Horizon } from '../analysis/horizon/horizon';
import { rateAt } from '../analysis/horizon/logistic';
import { describeHalfLevel } from '../analysis/horizon/words';
import { formatFigure } from '../analysis/tables/table';
import { formatNumber, formatRate, plural } from '../base/format';
import { FAMILY_NAMES } from '../sim/task/tiers';
import { table, type Column } from './output';

function columnsOf({ points, fit }: Curve, counted: string, rated: string): Column<number>[] {
  const at = (level: number): Point | undefined => points.find((point) => point.level === level);
  const columns: Column<number>[] = [
    { title: counted, value: (level) => formatNumber(at(level)?.n ?? 0) },
    {
      title: rated,
      value: (level) =>
        formatFigure({
          unit: 'rate',
          value: at(level)?.rate ?? null,
          interval: at(level)?.interval ?? null,
        }),
    },
  ];
  return fit
    ? [...columns, { title: 'Fit', value: (level) => formatRate(rateAt(fit, level)) }]
    : columns;
}

function familyText(horizon: Horizon): string {
  const { family, episodes, points, pairs } = horizon;
  const columns: Column<number>[] = [
    { title: 'Level', value: String },
    ...columnsOf(horizon, 'Tasks', 'SR'),
    ...(pairs ? columnsOf(pairs, 'Pairs', 'Both won') : []),
  ];
  return [
    `${FAMILY_NAMES[family]} (${family}), ${plural(episodes, 'episode')}`,
    table(
      points.map(({ level }) => level),
      columns.map((column) => ({ ...column, align: 'right' })),
    ),
    `Level of 50% success: ${describeHalfLevel(horizon)}`,
    pairs && `Level of 50% for both twins: ${describeHalfLevel(pairs)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function horizonsText(horizons: readonly Horizon[]): string {
  return (
    horizons.map(familyText).join('\n\n') ||
    'No challenge episode has a score. Play some with "run --tasks challenge" or "run --adaptive".'
  );
}
