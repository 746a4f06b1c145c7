import type { ReactNode } from 'react';
import type { Frame } from './frames';
import { messagesOf } from './messages';

interface Props {
  readonly frames: readonly Frame[];
  readonly frame: Frame;
  readonly onSeek: (index: number) => void;
}

/** It keeps its height from step to step, so that nothing under it moves. */
export function LastMessage({ frames, frame, onSeek }: Props): ReactNode {
  const spoken = frames.filter(({ step }) => messagesOf(step).length > 0);
  if (spoken.length === 0) return null;
  const last = spoken.findLast(({ index }) => index <= frame.index);
  const isNew = last === frame;
  return (
    <section
      className={`last-message ${isNew ? 'new' : 'muted'}`}
      aria-label="Last message"
      tabIndex={0}
    >
      {!last && <p>No message yet.</p>}
      {last &&
        messagesOf(last.step).map((text, place) => (
          <p key={place}>
            <button type="button" className="step-link" onClick={() => onSeek(last.index)}>
              {isNew ? 'Said now' : `Said at ${last.index}`}
            </button>
            {text}
          </p>
        ))}
    </section>
  );
}
