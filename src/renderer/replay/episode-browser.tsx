import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { OUTCOME_KINDS } from '../../analysis/outcome';
import { formatNumber } from '../../base/format';
import { issuesOf } from '../../service/api/issues';
import type { EpisodeView } from '../../service/episodes/views';
import { queries } from '../api/client';
import { ForkTree } from '../forks/fork-tree';
import { LabelBar } from '../labelling/label-bar';
import { useTagging, type TagScope } from '../labelling/use-tagging';
import { useQueryParams } from '../navigation/hash-router';
import { withParams } from '../navigation/href';
import { go } from '../navigation/navigate';
import { useRedirect } from '../navigation/use-redirect';
import { DeadLink } from '../shared/dead-link';
import { nextWaiting } from '../shared/next-waiting';
import { RowList } from '../shared/row-list';
import { errorText } from '../ui/message';
import { Pending } from '../ui/notices';
import { Panes } from '../ui/panes';
import { EpisodeHeading } from './episode-heading';
import { EpisodeRow } from './episode-row';
import { EpisodeViewer } from './episode-viewer';
import type { LinkedEpisode } from './use-linked-episode';

interface Props {
  /** The linked episode's row must be among them. */
  readonly episodes: readonly EpisodeView[];
  readonly linked: LinkedEpisode;
  /** Without an episode, a link to the list. */
  readonly hrefOf: (episode?: string) => string;
  /** Each tag moves on to the next episode that has none. */
  readonly isQueue: boolean;
  readonly scope?: TagScope;
  readonly controls: ReactNode;
  readonly footer: ReactNode;
  readonly whenEmpty: ReactNode;
}

/** A list of episodes beside a viewer of the chosen one, with tagging. Give it another `key` for another list. */
export function EpisodeBrowser({
  episodes,
  linked,
  hrefOf,
  isQueue,
  scope = { kind: 'open' },
  controls,
  footer,
  whenEmpty,
}: Props): ReactNode {
  const tagging = useTagging(scope, hrefOf);
  const isWaiting = (episode: EpisodeView): boolean => !tagging.isDone(episode);
  const row = linked.id
    ? linked.row
    : (episodes.find(isQueue ? isWaiting : ({ outcome }) => outcome === 'running') ??
      episodes.find(({ outcome }) => OUTCOME_KINDS[outcome] === 'failure') ??
      episodes[0]);
  const selected = linked.id ? linked.episode : row;
  const { step } = useQueryParams();
  // The default choice is written into the link, so that it does not change as the run goes on.
  useRedirect(
    selected &&
      selected.id !== linked.id &&
      withParams(hrefOf(selected.id), linked.id ? { step } : {}),
  );

  const blind =
    scope.kind === 'blind' ? { review: scope.review, author: tagging.author } : undefined;
  const replayOf = (episode: EpisodeView | undefined) =>
    queries.episodes.replay.queryOptions({
      input: { episode: episode?.id ?? '', blind },
      enabled: !!episode,
    });
  // The last episode stays up until the next has loaded, so the 3D view is never torn down between them.
  const { data: replay, error } = useQuery({
    ...replayOf(selected),
    placeholderData: keepPreviousData,
  });
  const movesOn = isQueue && !!row && selected === row;
  const next = movesOn ? nextWaiting(episodes, row, isWaiting) : undefined;
  // Loaded ahead, since no key tags an episode until it is on screen.
  useQuery({ ...replayOf(next), notifyOnChangeProps: [] });
  const moveOn = (): void => next && go(hrefOf(next.id), { replace: true });

  const done = isQueue ? episodes.filter(tagging.isDone).length : 0;
  const list = (
    <>
      <div className="filters">{controls}</div>
      <RowList label="Episodes" rows={episodes} selected={row} hrefOf={({ id }) => hrefOf(id)}>
        {(episode) => <EpisodeRow episode={episode} />}
      </RowList>
      {row && <ForkTree family={linked.family} shown={selected?.id} hrefOf={hrefOf} />}
      <div className="list-footer">
        {isQueue && (
          <>
            <output aria-label="Progress of the queue">
              <strong>
                {formatNumber(done)} of {formatNumber(episodes.length)}
              </strong>{' '}
              {scope.kind === 'settled' ? 'settled by anyone' : `tagged by ${tagging.author}`}
              {done === episodes.length && done > 0 && (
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
  const { problem } = linked;
  const isDead = !!problem && (scope.kind !== 'open' || issuesOf(problem).length > 0);
  return (
    <Panes side="left" label="the list of episodes" aside={list}>
      {isDead ? (
        <DeadLink onward={[hrefOf(), 'Open the list']}>{errorText(problem)}</DeadLink>
      ) : !selected && !problem && episodes.length === 0 ? (
        whenEmpty
      ) : !selected || !replay ? (
        <Pending error={problem ?? error}>Loading the episode…</Pending>
      ) : (
        <EpisodeViewer
          recording={replay}
          replay={replay}
          isStale={replay.id !== selected.id}
          isBlind={!!blind}
          heading={<EpisodeHeading replay={replay} />}
          footer={(range) => (
            <LabelBar
              episode={replay.id === selected.id ? selected : replay}
              isStale={replay.id !== selected.id}
              range={range}
              tagging={tagging}
              onTagged={movesOn ? moveOn : undefined}
            />
          )}
        />
      )}
    </Panes>
  );
}
