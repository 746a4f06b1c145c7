import {
  Ban,
  Check,
  CircleDashed,
  LoaderCircle,
  TriangleAlert,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatShards } from '../../analysis/format';
import type { Outcome } from '../../analysis/outcome';
import { rerunWarnings } from '../../analysis/rerun-words';
import { standingOf } from '../../analysis/waiting-words';
import { capitalised, plural } from '../../base/format';
import type { EpisodeView } from '../../service/episodes/views';
import type { RunView } from '../../service/runs/views';

export const OUTCOME_LOOK: Readonly<
  Record<Outcome, { name: string; Icon: LucideIcon; tone: string }>
> = {
  success: { name: 'Success', Icon: Check, tone: 'good' },
  step_limit: { name: 'Out of steps', Icon: X, tone: 'bad' },
  context_overflow: { name: 'Context overflow', Icon: X, tone: 'bad' },
  abandoned: { name: 'Abandoned', Icon: X, tone: 'bad' },
  false_done: { name: 'Said done, wrongly', Icon: X, tone: 'bad' },
  false_cannot: { name: 'Said cannot, wrongly', Icon: X, tone: 'bad' },
  rule_broken: { name: 'Broke a rule', Icon: X, tone: 'bad' },
  error: { name: 'Endpoint error', Icon: TriangleAlert, tone: 'warning' },
  cancelled: { name: 'Cancelled', Icon: Ban, tone: 'neutral' },
  pending: { name: 'Waiting', Icon: CircleDashed, tone: 'neutral' },
  running: { name: 'Running', Icon: LoaderCircle, tone: 'live' },
};

export function OutcomeIcon({ outcome }: { readonly outcome: Outcome }): ReactNode {
  const { name, Icon, tone } = OUTCOME_LOOK[outcome];
  return <Icon className={`toned ${tone}`} role="img" aria-label={name} />;
}

export function OutcomeBadge({ outcome }: { readonly outcome: Outcome }): ReactNode {
  const { name, Icon, tone } = OUTCOME_LOOK[outcome];
  return (
    <span className={`badge ${tone}`}>
      <Icon /> {name}
    </span>
  );
}

export function RunBadges({ run }: { readonly run: RunView }): ReactNode {
  const isWaiting = run.waits.length > 0 || run.lockedSince !== null;
  const standing = capitalised(standingOf(run));
  return (
    <>
      {run.sample && (
        <span className="badge neutral" title="It came with the first launch. You can remove it.">
          Sample
        </span>
      )}
      {run.privileged && (
        <span className="badge warning" title="It reads the goal, so its score is a ceiling.">
          Privileged
        </span>
      )}
      {run.rerun && (
        <span className="badge warning" title={rerunWarnings(run.rerun).join(' ')}>
          {run.rerun.isPlacebo ? 'Placebo' : 'Failures only'}
        </span>
      )}
      {run.rescoredFrom && (
        <span
          className="badge neutral"
          title={`The actions of “${run.rescoredFrom.name}”, judged anew.`}
        >
          Rescored
        </span>
      )}
      {run.status === 'running' && (
        <span
          className={`badge ${isWaiting ? 'warning' : run.isQueued ? 'neutral' : 'live'}`}
          title={run.waits[0]?.error ?? undefined}
        >
          {isWaiting && !run.pause ? 'Waiting' : standing}
        </span>
      )}
      {run.shards && <span className="badge warning">{formatShards(run.shards)}</span>}
      {run.isForking && run.status !== 'running' && <span className="badge live">Rerunning</span>}
      {run.status === 'unfinished' && <span className="badge warning">{standing}</span>}
    </>
  );
}

/** An episode's outcome as a small link. One under way shows its step. */
export function Tile({
  episode,
  href,
}: {
  readonly episode: EpisodeView;
  readonly href: string;
}): ReactNode {
  const { name, Icon, tone } = OUTCOME_LOOK[episode.outcome];
  const title = `${episode.task}: ${name}, ${plural(episode.steps, 'step')}\n${episode.instruction}`;
  return (
    <a href={href} className={`tile ${tone}`} title={title} aria-label={title}>
      {episode.outcome === 'running' ? episode.steps : <Icon />}
    </a>
  );
}
