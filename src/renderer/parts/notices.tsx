import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { explainError } from '../../service/issues';

/** Nothing, if there is no error. */
export function Problem({ error }: { readonly error: unknown }): ReactNode {
  if (!error) return null;
  return (
    <p className="problem" role="alert">
      <CircleAlert /> <span>{explainError(error)}</span>
    </p>
  );
}

interface EmptyProps {
  readonly title: string;
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

export function Empty({ title, action, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}
