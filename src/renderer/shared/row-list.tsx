import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { go } from '../navigation/navigate';

const ROW_HEIGHT = 50;

interface Props<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly selected: Row | undefined;
  readonly hrefOf: (row: Row) => string;
  readonly children: (row: Row) => ReactNode;
}

/** A list of links of two lines each, of any length. J and K move through it. */
export function RowList<Row>({ label, rows, selected, hrefOf, children }: Props<Row>): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const shown = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const position = selected === undefined ? -1 : rows.indexOf(selected);
  // The list shrinks when an episode's forks appear under it, which could hide the chosen row.
  const height = shown.scrollRect?.height;
  useEffect(() => {
    if (position >= 0) shown.scrollToIndex(position);
  }, [shown, position, height]);
  useHotkeys(
    'j, k, down, up',
    (event) => {
      const next = rows[position + (['KeyJ', 'ArrowDown'].includes(event.code) ? 1 : -1)];
      if (next) go(hrefOf(next), { replace: true });
      // A row that was clicked would otherwise keep its focus ring.
      if (event.target instanceof HTMLAnchorElement) event.target.blur();
    },
    { preventDefault: true, enableOnFormTags: ['slider'] },
  );

  return (
    <nav ref={scroller} className="row-list" aria-label={label}>
      <div style={{ height: shown.getTotalSize() }}>
        {shown.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          return (
            row && (
              <a
                key={index}
                href={hrefOf(row)}
                className="list-item"
                aria-current={index === position}
                style={{ top: start, height: ROW_HEIGHT }}
              >
                {children(row)}
              </a>
            )
          );
        })}
      </div>
    </nav>
  );
}
