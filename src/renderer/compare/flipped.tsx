import { Columns2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeSide, type Flip, type FlipSide } from '../../analysis/flips';
import { capitalised, formatNumber } from '../../base/format';
import { TIER_NAMES } from '../../sim/task/tiers';
import { paths } from '../navigation/paths';
import { OutcomeIcon } from '../shared/marks';
import './flipped.css';

function Result({ side }: { readonly side: FlipSide }): ReactNode {
  return (
    <td>
      <span className="line">
        <OutcomeIcon outcome={side.outcome} /> {capitalised(describeSide(side))}
      </span>
    </td>
  );
}

interface Props {
  readonly title: string;
  readonly note: string;
  /** In each, `a` is the candidate and `b` the baseline. */
  readonly flips: readonly Flip[];
}

/** A row opens a success of the better run beside a failure of the worse. */
export function Flipped({ title, note, flips }: Props): ReactNode {
  return (
    <section className="card flipped" aria-label={title}>
      <h2>
        {title}{' '}
        <small>{flips.length === 0 ? 'none' : `${formatNumber(flips.length)} ${note}`}</small>
      </h2>
      {flips.length > 0 && (
        <div className="scroller">
          <table className="figures fixed">
            <thead>
              <tr>
                <th>Task</th>
                <th className="tier">Tier</th>
                <th className="result">Baseline</th>
                <th className="result">Candidate</th>
              </tr>
            </thead>
            <tbody>
              {flips.map(({ task, tier, instruction, a, b }) => (
                <tr key={a.episode} className="ruled">
                  <th scope="row">
                    <a className="line" href={paths.pair(b.episode, a.episode)} title={instruction}>
                      <Columns2 />
                      <strong>{task}</strong>
                      <span className="clipped grow muted">{instruction}</span>
                    </a>
                  </th>
                  <td className="muted">{TIER_NAMES[tier]}</td>
                  <Result side={b} />
                  <Result side={a} />
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
