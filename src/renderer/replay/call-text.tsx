import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly text: string;
  readonly isOpen?: boolean;
}

/** A part of a request or a reply, as it was written, under a title that folds it. */
export function CallText({ title, text, isOpen }: Props): ReactNode {
  return (
    <details open={isOpen}>
      <summary title={title}>{title}</summary>
      <pre>{text}</pre>
    </details>
  );
}
