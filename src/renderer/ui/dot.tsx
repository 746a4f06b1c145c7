import type { ReactNode } from 'react';

export function Dot({
  colour,
  title,
}: {
  readonly colour: string;
  readonly title?: string;
}): ReactNode {
  return <span className="dot" style={{ background: colour }} title={title} />;
}
