import { useQuery } from '@tanstack/react-query';
import { GitFork } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../base/format';
import type { Diagnosis } from '../../service/diagnosis/views';
import type { EpisodeView, Replay } from '../../service/episodes/views';
import { queries } from '../api/client';
import { AidsSection } from '../diagnosis/aids-section';
import { AttributeControls } from '../diagnosis/attribute-controls';
import { AttributionSection, nextAttribution } from '../diagnosis/attribution-section';
import { AidButton } from '../findings/aid-button';
import { AidProgress } from '../findings/aid-progress';
import { useQueryParams } from '../navigation/hash-router';
import { paths } from '../navigation/paths';
import { OutcomeIcon } from '../shared/marks';
import { useRuns } from '../shared/use-runs';
import { Button } from '../ui/buttons';
import { findingOf } from './finding-of';

/** A fork's change and its outcome, as a link to it beside its parent. */
function ForkLink({
  episode: { id, parent, fork, forkStep, outcome },
}: {
  readonly episode: Pick<EpisodeView, 'id' | 'parent' | 'fork' | 'forkStep' | 'outcome'>;
}): ReactNode {
  return (
    parent && (
      <a className="line" href={paths.pair(parent, id, forkStep)}>
        <OutcomeIcon outcome={outcome} />
        <span className="clipped grow" title={fork?.title}>
          From step {forkStep ?? 1}: {fork?.title}
        </span>
        <span className="step-link">Side by side</span>
      </a>
    )
  );
}

interface Props {
  readonly replay: Replay;
  readonly diagnosis: Diagnosis;
  readonly onSeek: (step: number) => void;
  readonly onFork: (step: number) => void;
}

/** The three ways to test a failure's cause, with what each has shown so far. */
export function ProofSection({
  replay,
  diagnosis: { blocker, attribution },
  onSeek,
  onFork,
}: Props): ReactNode {
  const input = { run: replay.run };
  const run = useRuns().find(({ id }) => id === replay.run);
  const findings = useQuery(queries.findings.list.queryOptions({ input })).data ?? [];
  const reruns = useQuery(queries.aids.report.queryOptions({ input })).data?.reruns;
  const family = useQuery(queries.forks.family.queryOptions({ input: { episode: replay.id } }));
  const forks = family.data?.filter(
    ({ parent, fork }) => parent === replay.id && !fork?.arm && !fork?.aid,
  );
  const finding = findingOf(findings, replay.id, blocker?.step, useQueryParams().finding);
  const step = Math.max(1, blocker?.step ?? 1);
  return (
    <>
      {finding && (
        <p className="muted">
          <a className="link" href={paths.run(replay.run)}>
            Finding {finding.number}
          </a>
          : {plural(finding.episodes.length, 'failure')} {finding.title}.
        </p>
      )}
      <section aria-label="Proof">
        <h3>
          Proof <small>Play it again with one thing changed.</small>
        </h3>
        {forks?.map((fork) => (
          <ForkLink key={fork.id} episode={fork} />
        ))}
        <div className="proof-actions">
          <Button
            Icon={GitFork}
            look="small"
            title="Change one step, and let the agent go on"
            onClick={() => onFork(step)}
          >
            Fork at step {step}…
          </Button>
          {run && finding && <AidButton run={run} finding={finding} />}
          <AttributeControls
            run={replay.run}
            episode={replay.id}
            {...nextAttribution(attribution)}
          />
        </div>
        {reruns && <AidProgress reruns={reruns} />}
      </section>
      {attribution && <AttributionSection attribution={attribution} onSeek={onSeek} />}
      <AidsSection replay={replay} />
    </>
  );
}

/** What was changed in a fork. An aided rerun has a task of its own, so it cannot stand beside its parent. */
export function ChangeSection({ replay }: { readonly replay: Replay }): ReactNode {
  return (
    <section aria-label="Change">
      <h3>What this fork changed</h3>
      {replay.fork?.aid ? <p>{replay.fork.title}</p> : <ForkLink episode={replay} />}
    </section>
  );
}
