import type { ReactNode } from 'react';
import { Empty } from '../ui/notices';

interface Props {
  /** Where to go instead. */
  readonly onward?: readonly [href: string, title: string];
  readonly children: ReactNode;
}

/** Stands in the place of what a link names and is not there. Nothing else may be shown for it. */
export function DeadLink({ onward, children }: Props): ReactNode {
  const action = onward && (
    <a className="button" href={onward[0]}>
      {onward[1]}
    </a>
  );
  return (
    <Empty title="This link leads nowhere" action={action}>
      {children}
    </Empty>
  );
}
