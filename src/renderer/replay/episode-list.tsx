import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { FAILURE_MODE_GUIDE, FAILURE_MODES } from '../../analysis/failure-modes';
import { plural } from '../../analysis/format';
import type { EpisodeView } from '../../service/views';
import { modeColour } from '../parts/colours';
import { Dot, OutcomeIcon } from '../parts/marks';
import { paths } from '../paths';

const ROW_HEIGHT = 50;

function Row({ episode }: { readonly episode: EpisodeView }): ReactNode {
  const modes = FAILURE_MODES.filter((mode) => episode.labels.some((label) => label.mode === mode));
  return (
    <>
      <span className="line">
        <OutcomeIcon outcome={episode.outcome} />
        <strong className="clipped">{episode.task}</strong>
        {episode.repeat > 0 && <small className="muted">repeat {episode.repeat}</small>}
        {modes.map((mode) => (
          <Dot key={mode} colour={modeColour(mode)} title={FAILURE_MODE_GUIDE[mode].name} />
        ))}
        <small className="muted number steps">{plural(episode.steps, 'step')}</small>
      </span>
      <span className="clipped muted instruction">{episode.instruction}</span>
    </>
  );
}

interface Props {
  readonly episodes: readonly EpisodeView[];
  readonly selected: string | undefined;
}

export function EpisodeList({ episodes, selected }: Props): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const rows = useVirtualizer({
    count: episodes.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const position = episodes.findIndex(({ id }) => id === selected);
  useEffect(() => {
    if (position >= 0) rows.scrollToIndex(position);
  }, [rows, position]);

  return (
    <nav ref={scroller} className="episode-list" aria-label="Episodes">
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const episode = episodes[index];
          return (
            episode && (
              <Link
                key={episode.id}
                href={paths.replay(episode.run, episode.id)}
                className="list-item"
                aria-current={episode.id === selected}
                title={episode.instruction}
                style={{ top: start, height: ROW_HEIGHT }}
              >
                <Row episode={episode} />
              </Link>
            )
          );
        })}
      </div>
    </nav>
  );
}
