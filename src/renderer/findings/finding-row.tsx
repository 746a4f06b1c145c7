import type { ReactNode } from 'react';
import { isProved, type AidEffect } from '../../analysis/aids/effects';
import { describeEffect } from '../../analysis/aids/words';
import type { Finding } from '../../analysis/findings/findings';
import { clipped } from '../../base/errors';
import { formatRate, plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { paths } from '../navigation/paths';
import { siteOf } from '../shared/site';
import { AidButton } from './aid-button';

function Share({
  share,
  of,
  tone,
  title,
}: {
  readonly share: number;
  readonly of: string;
  readonly tone: string;
  readonly title?: string;
}): ReactNode {
  return (
    <p className={`share ${tone}`} title={title}>
      <span className="share-bar" aria-hidden>
        <i style={{ width: `${share * 100}%` }} />
      </span>
      <span className="number">{formatRate(share)}</span> <span className="muted">of {of}</span>
    </p>
  );
}

interface Props {
  readonly run: RunView;
  readonly finding: Finding;
  readonly effects: readonly AidEffect[];
}

export function FindingRow({ run, finding, effects }: Props): ReactNode {
  const { number, key, title, advice, share, successShare, episodes, examples } = finding;
  const hrefOf = (example: Finding['examples'][number] | undefined): string =>
    paths.replay(run.id, example?.episode, { finding: key, ...(example && siteOf(example)) });
  return (
    <li className="finding">
      <span className="number muted">{number}</span>
      <div className="finding-text">
        <h3>
          <a href={hrefOf(examples[0])}>
            {plural(episodes.length, 'failure')} {title}
          </a>
        </h3>
        <p className="muted">{advice}</p>
        <p className="line examples">
          {examples.map((example) => (
            <a
              key={example.episode}
              className="badge live"
              href={hrefOf(example)}
              title={example.cueText ?? clipped(example.instruction)}
            >
              <span className="unseen">Example: </span>
              {[example.task, example.object ?? example.other].filter(Boolean).join(' · ')}
            </a>
          ))}
        </p>
        {effects.map((effect) => (
          <p key={effect.aid} className={`effect ${isProved(effect) ? 'good' : 'neutral muted'}`}>
            {describeEffect(effect)}
          </p>
        ))}
      </div>
      <div className="finding-figures">
        <Share share={share} of="failures" tone="bad" />
        {successShare !== null && (
          <Share
            share={successShare}
            of="successes"
            tone="neutral"
            title="They made the same slip, and recovered from it."
          />
        )}
        <AidButton run={run} finding={finding} />
      </div>
    </li>
  );
}
