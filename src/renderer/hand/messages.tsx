import type { ReactNode } from 'react';
import type { HandTurn } from '../../service/hand/views';
import { SCROLLABLE } from './scrollable';

/** All that was said to the player, the newest first. */
export function Messages({ history }: Pick<HandTurn, 'history'>): ReactNode {
  const heard = history.filter(({ messages }) => messages?.length).reverse();
  return (
    // The key scrolls it back to the top for a new message.
    <section key={heard.length} className="hand-messages" aria-label="Messages" {...SCROLLABLE}>
      <h2>Messages</h2>
      {heard.length === 0 && <p className="muted">Nobody has said anything yet.</p>}
      {heard.map(({ index, messages = [] }) => (
        <p key={index} role={index === history.length ? 'status' : undefined}>
          <small className="muted">After step {index}</small>
          {messages.join('\n')}
        </p>
      ))}
    </section>
  );
}
