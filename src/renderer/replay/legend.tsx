import type { ReactNode } from 'react';
import type { Shot } from '../viewport/shot';

export function Legend({ shot }: { readonly shot: Shot }): ReactNode {
  const key = (title: string, color: string, borderStyle = 'solid'): ReactNode => (
    <span>
      <i style={{ color, borderStyle }} />
      {title}
    </span>
  );
  return (
    <p className="legend">
      {key('Goal needs', 'var(--goal)')}
      {key('Needed, out of sight', 'var(--goal)', 'dotted')}
      {shot.isRefused ? key('Refused', 'var(--bad)') : key('Acted on', 'var(--accent)')}
      {shot.showsSight && key('In view', 'var(--seen)')}
      {shot.missed.length > 0 && key('Missed by perception', 'var(--missed)')}
    </p>
  );
}
