import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/buttons';
import type { Frame } from './frames';
import { historyOf, stateOf } from './object-history';

interface Props {
  readonly id: string;
  readonly frames: readonly Frame[];
  readonly frame: Frame;
  readonly onSeek: (index: number) => void;
  readonly onClose: () => void;
}

function sightOf(id: string, frames: readonly Frame[], { index, visible, near }: Frame): string {
  if (frames[index + 1]?.step?.missed.includes(id)) return 'In view, but perception missed it.';
  if (visible.includes(id))
    return near.includes(id) ? 'In view and in reach.' : 'In view, out of reach.';
  const last = frames.slice(0, index).findLast((earlier) => earlier.visible.includes(id));
  return last ? `Out of view. Last seen at step ${last.index}.` : 'Not seen so far.';
}

export function ObjectCard({ id, frames, frame, onSeek, onClose }: Props): ReactNode {
  const history = historyOf(id, frames);
  const current = history.findLast(({ step }) => step <= frame.index);
  return (
    <section className="object-card" aria-label={`Object ${id}`}>
      <div className="line">
        <code className="grow clipped">
          <strong>{id}</strong>
        </code>
        <IconButton Icon={X} label="Close" keys="Esc" onClick={onClose} />
      </div>
      <p>{stateOf(id, frame) || 'It has no state that can change.'}</p>
      <p className="muted">{sightOf(id, frames, frame)}</p>
      {history.length > 0 && (
        <ol>
          {history.map((event) => (
            <li key={event.step}>
              <button
                type="button"
                className="list-item"
                aria-current={event === current}
                onClick={() => onSeek(event.step)}
              >
                <span className="number muted">{event.step}</span> {event.text}
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
