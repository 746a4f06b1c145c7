import type { ReactNode } from 'react';
import type { ModelCall } from '../../models/call';
import { CallCard } from '../replay/call-card';
import { replyText } from '../replay/conversation';
import { WordDiff } from '../replay/word-diff';

interface Props {
  readonly stored: ModelCall | undefined;
  readonly tried: ModelCall | undefined;
  /** The prompt has been edited since it was tried. */
  readonly isStale: boolean;
}

/** The stored call beside the one that an edited prompt made. */
export function Replies({ stored, tried, isStale }: Props): ReactNode {
  const [before, after] = [stored && replyText(stored), tried && replyText(tried)];
  return (
    <>
      {before && after && (
        <section className="card" aria-label="What changed">
          <h2>What changed in the reply</h2>
          {before === after ? (
            <p className="muted">Nothing.</p>
          ) : (
            <WordDiff before={before} after={after} />
          )}
        </section>
      )}
      <div className="charts two">
        <div className="card">{stored && <CallCard call={stored} title="Old" />}</div>
        <div className="card">
          {tried ? (
            <CallCard call={tried} title="New">
              {isStale && <span className="badge warning">edited since</span>}
            </CallCard>
          ) : (
            <p className="blank">
              Edit the prompt and try it. The model gets just what it got at this step.
            </p>
          )}
        </div>
      </div>
    </>
  );
}
