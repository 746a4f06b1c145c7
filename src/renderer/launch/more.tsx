import { useState, type ReactNode } from 'react';
import './launch.css';

interface Props {
  readonly title: string;
  /** Names what is set inside, so that a closed section hides nothing that is sent. */
  readonly changed: readonly string[];
  readonly startsOpen?: boolean;
  readonly children: ReactNode;
}

/** A part of a form that folds away. */
export function More({ title, changed, startsOpen = false, children }: Props): ReactNode {
  const [isOpenAtFirst] = useState(startsOpen);
  return (
    <details className="more" open={isOpenAtFirst}>
      <summary>
        {title}
        {changed.length > 0 && <small>{changed.join(' · ')}</small>}
      </summary>
      <div className="modal-body">{children}</div>
    </details>
  );
}
