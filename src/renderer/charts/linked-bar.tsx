import type { ReactNode } from 'react';
import { Rectangle, type RectangleProps } from 'recharts';

interface Props {
  readonly bar: RectangleProps;
  readonly href: string;
  readonly label: string;
  /** A zero has a height only so that it can be chosen. */
  readonly isZero?: boolean;
}

/** A bar as a link, which Tab reaches and Enter follows. */
export function LinkedBar({ bar, href, label, isZero }: Props): ReactNode {
  return (
    <a href={href} aria-label={label}>
      <Rectangle {...bar} {...(isZero && { fillOpacity: 0 })} />
    </a>
  );
}
