import { useQuery } from '@tanstack/react-query';
import { BookOpen, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatNumber, plural } from '../../base/format';
import { isSamePerson } from '../../base/people';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { useSeries } from '../charts/series';
import { ModesDialog } from '../labelling/modes-dialog';
import { usePathParams } from '../navigation/hash-router';
import { paths } from '../navigation/paths';
import { DeadLink } from '../shared/dead-link';
import { filtered } from '../shared/episode-filter';
import { failureCount } from '../shared/run-facts';
import { useAuthor } from '../shared/use-author';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog-host';
import { Dot } from '../ui/dot';
import { Empty, Pending, Problem } from '../ui/notices';
import { SampleCard } from './sample-card';
import { SampleDialog } from './sample-dialog';
import { BlindQueue, SettleQueue } from './sample-queues';
import './review.css';

function Queues({ runs }: { readonly runs: readonly RunView[] }): ReactNode {
  const { author } = useAuthor();
  const failing = runs.filter(failureCount);
  const { series, error } = useSeries(runs, failing);
  return (
    <section className="card" aria-label="Queues">
      <h2>
        Failures to tag{' '}
        <small>One key tags and moves on. Any filter in the replay makes a queue too.</small>
      </h2>
      <Problem error={error} />
      {failing.length === 0 && <p className="muted">No run has a failure so far.</p>}
      {series.length < failing.length && !error && <p className="waiting">Loading the failures…</p>}
      <div>
        {series.map(({ run, colour, episodes }) => {
          const failures = filtered(episodes, { outcome: 'failed' });
          const tagged = failures.filter(({ labels }) => labels.length > 0).length;
          const own = failures.filter(({ labels }) =>
            labels.some((label) => label.kind === 'open' && isSamePerson(label.author, author)),
          ).length;
          return (
            <div key={run.id} className="queue-row">
              <span className="line">
                <Dot colour={colour} />
                <strong className="clipped" title={run.name}>
                  {run.name}
                </strong>
              </span>
              <progress value={tagged} max={Math.max(1, failures.length)} aria-hidden />
              <span className="muted number">
                {formatNumber(tagged)} of {plural(failures.length, 'failure')} tagged by anyone
                <small className="block clipped">
                  {formatNumber(own)} by {author}
                </small>
              </span>
              <a
                className="button small"
                aria-label={`Review ${run.name}`}
                href={paths.replay(run.id, undefined, { outcome: 'failed', queue: '1' })}
              >
                Review
              </a>
            </div>
          );
        })}
      </div>
    </section>
  );
}

export function ReviewScreen({ runs }: { readonly runs: readonly RunView[] }): ReactNode {
  const { review: reviewId, phase } = usePathParams();
  const { data: reviews, error } = useQuery(
    queries.reviews.list.queryOptions({ input: { author: null } }),
  );
  const [isDrawing, setDrawing] = useState(false);
  if (!reviews) return <Pending error={error}>Loading the samples…</Pending>;
  if (reviewId) {
    const review = reviews.find(({ id }) => id === reviewId);
    if (!review)
      return (
        <DeadLink onward={[paths.review(), 'See the samples']}>
          Its sample is not in this database.
        </DeadLink>
      );
    return phase === 'settle' ? <SettleQueue review={review} /> : <BlindQueue review={review} />;
  }
  const newSample = (
    <Button Icon={Plus} onClick={() => setDrawing(true)}>
      New blind sample
    </Button>
  );
  return (
    <div className="page narrow">
      <header className="page-header">
        <h1 className="grow">Review</h1>
        <Button Icon={BookOpen} onClick={() => openDialog(<ModesDialog />)}>
          Failure modes
        </Button>
        {reviews.length > 0 && newSample}
      </header>
      {reviews.map((review) => (
        <SampleCard key={review.id} review={review} />
      ))}
      <Queues runs={runs} />
      {reviews.length === 0 && (
        <section className="card">
          <Empty title="Do two people tag alike?" action={newSample}>
            Each tags the same failures without seeing the other’s tags or the model’s name. You get
            Cohen’s kappa for each mode, and the disagreements to settle.
          </Empty>
        </section>
      )}
      {isDrawing && (
        <SampleDialog runs={runs} count={reviews.length} onClose={() => setDrawing(false)} />
      )}
    </div>
  );
}
