import type { KeyboardEvent } from 'react';

/** The props of a text that scrolls. While it has the focus, the up and down keys scroll it, and spend no step. */
export const SCROLLABLE = {
  tabIndex: 0,
  onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') event.stopPropagation();
  },
};
