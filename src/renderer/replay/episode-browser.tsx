import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { modesOf } from '../../analysis/failure-modes';
import { OUTCOME_KINDS } from '../../analysis/outcome';
import { formatNumber, plural } from '../../base/format';
import type { EpisodeView } from '../../service/episodes/views';
import { queries } from '../api/client';
import { ForkTree } from '../forks/fork-tree';
import { LabelBar } from '../labelling/label-bar';
import { useTagging, type TagScope } from '../labelling/use-tagging';
import { go } from '../navigation/navigate';
import { OutcomeIcon } from '../shared/marks';
import { RowList } from '../shared/row-list';
import { useModes } from '../shared/use-modes';
import { Dot } from '../ui/dot';
import { Pending } from '../ui/notices';
import { Panes } from '../ui/panes';
import { EpisodeHeading } from './episode-heading';
import { EpisodeViewer } from './episode-viewer';

function Row({ episode }: { readonly episode: EpisodeView }): ReactNode {
  const { nameOf, colourOf } = useModes();
  const [suggested] = episode.suggestions;
  return (
    <>
      <span className="line">
        <OutcomeIcon outcome={episode.outcome} />
        <strong className="clipped">{episode.task}</strong>
        {episode.repeat > 0 && <small className="muted">#{episode.repeat + 1}</small>}
        <span className="line dots">
          {modesOf(episode.labels).map((mode) => (
            <Dot key={mode} colour={colourOf(mode)} title={nameOf(mode)} />
          ))}
          {suggested && episode.labels.length === 0 && (
            <span
              className="dot hollow"
              style={{ color: colourOf(suggested.mode) }}
              title={`Suggested: ${nameOf(suggested.mode)}`}
            />
          )}
        </span>
        <small className="muted number last">{plural(episode.steps, 'step')}</small>
      </span>
      <span className="clipped muted second indented" title={episode.instruction}>
        {episode.instruction}
      </span>
    </>
  );
}

interface Props {
  readonly episodes: readonly EpisodeView[];
  readonly episodeId: string | undefined;
  readonly hrefOf: (episode: string) => string;
  /** Each tag moves on to the next episode that has none. */
  readonly isQueue: boolean;
  readonly scope?: TagScope;
  readonly controls: ReactNode;
  readonly footer: ReactNode;
  readonly whenEmpty: ReactNode;
}

/** A list of episodes beside a viewer of the chosen one, with tagging. */
export function EpisodeBrowser({
  episodes,
  episodeId,
  hrefOf,
  isQueue,
  scope = { kind: 'open' },
  controls,
  footer,
  whenEmpty,
}: Props): ReactNode {
  const tagging = useTagging(scope, (id) => go(hrefOf(id), { replace: true }));
  const waiting = episodes.filter((episode) => !tagging.isDone(episode));
  // A fork is not in the list. It is shown under the original episode that it descends from.
  const relatives = useQuery(
    queries.forks.family.queryOptions({
      input: { episode: episodeId ?? '' },
      enabled: !!episodeId && scope.kind === 'open',
      placeholderData: keepPreviousData,
    }),
  );
  const family = relatives.data?.some(({ id }) => id === episodeId) ? relatives.data : [];
  const listed = episodes.find(({ id }) => id === episodeId || id === family[0]?.id);
  const isResolving = !listed && relatives.isEnabled && !relatives.isFetched;
  const row =
    listed ??
    (isQueue ? waiting[0] : episodes.find(({ outcome }) => outcome === 'running')) ??
    episodes.find(({ outcome }) => OUTCOME_KINDS[outcome] === 'failure') ??
    episodes[0];
  const selected = isResolving
    ? undefined
    : ((listed && family.find(({ id, fork }) => fork && id === episodeId)) ?? row);

  // The default choice is written into the link, so that it does not change as the run goes on.
  const redirect = selected && selected.id !== episodeId ? hrefOf(selected.id) : undefined;
  useEffect(() => {
    if (redirect) go(redirect, { replace: true });
  }, [redirect]);

  // The last episode stays up until the next has loaded, so the 3D view is never torn down between them.
  const blind =
    scope.kind === 'blind' ? { review: scope.review, author: tagging.author } : undefined;
  const { data: replay, error } = useQuery(
    queries.episodes.replay.queryOptions({
      input: { episode: selected?.id ?? '', blind },
      enabled: !!selected,
      placeholderData: keepPreviousData,
    }),
  );

  function moveOn(from: EpisodeView): void {
    const others = waiting.filter((episode) => episode !== from);
    const next =
      others.find((episode) => episodes.indexOf(episode) > episodes.indexOf(from)) ?? others[0];
    if (next) go(hrefOf(next.id), { replace: true });
  }

  const done = episodes.length - waiting.length;
  const list = (
    <>
      <div className="filters">{controls}</div>
      <RowList
        label="Episodes"
        rows={episodes}
        selected={isResolving ? undefined : row}
        hrefOf={({ id }) => hrefOf(id)}
      >
        {(episode) => <Row episode={episode} />}
      </RowList>
      {listed && <ForkTree family={family} shown={episodeId} hrefOf={hrefOf} />}
      <div className="list-footer">
        {isQueue && (
          <>
            <output aria-label="Progress of the queue">
              <strong>
                {formatNumber(done)} of {formatNumber(episodes.length)}
              </strong>{' '}
              {scope.kind === 'settled' ? 'settled' : 'tagged'}
              {waiting.length === 0 && done > 0 && (
                <span className="toned good">. That is all.</span>
              )}
            </output>
            <progress value={done} max={Math.max(1, episodes.length)} aria-hidden />
          </>
        )}
        {footer}
      </div>
    </>
  );
  return (
    <Panes side="left" label="the list of episodes" aside={list}>
      {!row && whenEmpty}
      {selected && !replay && <Pending error={error}>Loading the episode…</Pending>}
      {selected && replay && (
        <EpisodeViewer
          recording={replay}
          replay={replay}
          isStale={replay.id !== selected.id}
          isBlind={!!blind}
          heading={<EpisodeHeading replay={replay} />}
          footer={(range) => (
            // The list's row is current even while the viewer still shows the last episode.
            <LabelBar
              episode={selected}
              range={replay.id === selected.id ? range : { ...range, from: 0, to: 0 }}
              tagging={tagging}
              onTagged={isQueue && selected === row ? () => moveOn(selected) : undefined}
            />
          )}
        />
      )}
    </Panes>
  );
}
