import type { ReactNode } from 'react';
import type { RenderState } from '../viewport/render-state';

export function Legend({ renderState }: { readonly renderState: RenderState }): ReactNode {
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
      {renderState.isRefused ? key('Refused', 'var(--bad)') : key('Acted on', 'var(--accent)')}
      {renderState.showsSight && key('In view', 'var(--seen)')}
      {renderState.missed.length > 0 && key('Missed by perception', 'var(--missed)')}
    </p>
  );
}
