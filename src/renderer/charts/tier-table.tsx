import type { ReactNode } from 'react';
import { FIGURES, tierRows } from '../../analysis/format';
import { Dot } from '../parts/marks';
import type { Series } from './tier-charts';

export function TierTable({ series }: { readonly series: readonly Series[] }): ReactNode {
  const isPaired = series.length > 1;
  return (
    <table className="figures" aria-label="Figures by tier">
      <thead>
        <tr>
          <th colSpan={isPaired ? 2 : 1}>Tier</th>
          {FIGURES.map(({ title, meaning }) => (
            <th key={title} className="number" title={meaning}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      {tierRows(series.map(({ report }) => report)).map(({ tier, metrics }) => (
        <tbody key={tier}>
          {metrics.map((row, index) => (
            <tr key={index}>
              <th scope="row">{index === 0 && tier}</th>
              {isPaired && (
                <td className="clipped">
                  <Dot colour={series[index]?.colour ?? ''} /> {series[index]?.name}
                </td>
              )}
              {FIGURES.map(({ title, value }) => (
                <td key={title} className="number">
                  {value(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
