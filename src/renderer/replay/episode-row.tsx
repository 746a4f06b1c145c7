import type { ReactNode } from 'react';
import { modesOf } from '../../analysis/failure-modes';
import { clipped } from '../../base/errors';
import { plural } from '../../base/format';
import type { EpisodeView } from '../../service/episodes/views';
import { OutcomeIcon } from '../shared/marks';
import { useModes } from '../shared/use-modes';
import { Dot } from '../ui/dot';

export function EpisodeRow({ episode }: { readonly episode: EpisodeView }): ReactNode {
  const { nameOf, colourOf } = useModes();
  const instruction = clipped(episode.instruction);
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
      <span className="clipped muted second indented" title={instruction}>
        {instruction}
      </span>
    </>
  );
}
