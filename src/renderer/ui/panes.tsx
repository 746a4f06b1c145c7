import type { ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';

interface Props {
  readonly side: 'left' | 'right';
  readonly aside: ReactNode;
  readonly label: string;
  readonly children: ReactNode;
}

/** In pixels, for a window of this width. */
function sizesOf(side: Props['side']): { defaultSize: number; minSize: number; maxSize: number } {
  return side === 'left'
    ? { defaultSize: innerWidth < 1400 ? 256 : 300, minSize: 230, maxSize: 520 }
    : {
        defaultSize: Math.min(500, Math.max(350, Math.round(innerWidth * 0.27))),
        minSize: 330,
        maxSize: 800,
      };
}

/** A pane beside the main one. Its width is dragged, and is remembered for all screens. */
export function Panes({ side, aside, label, children }: Props): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: side,
    onlySaveAfterUserInteractions: true,
  });
  const panels = [
    <Panel
      key="aside"
      id={`${side}-aside`}
      groupResizeBehavior="preserve-pixel-size"
      {...sizesOf(side)}
    >
      <aside className="pane-aside" aria-label={label}>
        {aside}
      </aside>
    </Panel>,
    <Separator key="separator" className="separator" aria-label={`Width of ${label}`} />,
    <Panel key="main" id={`${side}-main`} minSize={side === 'left' ? 760 : 420}>
      <div className="pane-main">{children}</div>
    </Panel>,
  ];
  return (
    <Group id={`${side}-panes`} defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged}>
      {side === 'left' ? panels : panels.reverse()}
    </Group>
  );
}
