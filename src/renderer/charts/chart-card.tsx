import { useRef, type ReactNode } from 'react';
import { csvOf } from '../../analysis/tables/writers';
import { Dot } from '../ui/dot';
import { save, saveCanvas, saveCsv } from '../ui/save';
import { SaveMenu } from '../ui/save-menu';
import { canvasOf, svgOf } from './export';
import { describeCoverage, type Series } from './series';
import './charts.css';

export const AXIS = {
  tickLine: false,
  axisLine: false,
  tick: { fill: 'var(--text-muted)', fontSize: 11 },
} as const;
export const GRID = { stroke: 'var(--border)' } as const;

export function compact(value: number): string {
  return value.toLocaleString('en', { notation: 'compact' });
}

export function percent(rate: number): string {
  return `${Math.round(rate * 100)}%`;
}

export interface LegendEntry {
  readonly name: string;
  readonly colour?: string;
}

interface Props {
  readonly title: string;
  readonly note: string;
  readonly series: readonly Series[];
  readonly legend: readonly LegendEntry[];
  /** Its data: a heading and rows. */
  readonly data: () => readonly [readonly string[], (string | number | null)[][]];
  /** Shown instead of the chart when there is nothing to draw. */
  readonly blank?: string | false;
  readonly controls?: ReactNode;
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

export function ChartCard({
  title,
  note,
  series,
  legend,
  data,
  blank,
  controls,
  footer,
  children,
}: Props): ReactNode {
  const card = useRef<HTMLElement>(null);
  const svg = (): string =>
    (card.current && svgOf(card.current, `${title}: ${note}`, describeCoverage(series))) ?? '';
  const formats = {
    SVG: () => save(title, 'svg', new Blob([svg()], { type: 'image/svg+xml' })),
    PNG: async () => saveCanvas(title, await canvasOf(svg())),
    'Data as CSV': () => saveCsv(title, csvOf(...data())),
  };
  return (
    <section ref={card} className="card chart-card" aria-label={title}>
      <div className="line">
        <h2 className="grow clipped" title={note}>
          {title} <small>{note}</small>
        </h2>
        {controls}
        {!blank && <SaveMenu name={title} formats={formats} />}
      </div>
      {blank ? (
        <p className="blank">{blank}</p>
      ) : (
        <>
          {children}
          {legend.length > 1 && (
            <ul className="chart-legend">
              {legend.map(({ name, colour }, index) => (
                <li key={index}>
                  {colour && <Dot colour={colour} />} {name}
                </li>
              ))}
            </ul>
          )}
        </>
      )}
      {footer}
    </section>
  );
}

export function Readout({
  title,
  lines,
}: {
  readonly title: string;
  readonly lines: readonly (LegendEntry & { readonly text: string })[];
}): ReactNode {
  return (
    <div className="readout">
      <strong>{title}</strong>
      {lines.map(({ name, colour, text }, index) => (
        <p key={index} className="line">
          {colour && <Dot colour={colour} />}
          <span className="grow clipped">{name}</span>
          <span className="number">{text}</span>
        </p>
      ))}
    </div>
  );
}
