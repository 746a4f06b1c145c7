import { useQueryClient } from '@tanstack/react-query';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { issuesOf } from '../../service/api/issues';
import { Button } from './buttons';
import { errorText, withoutFlags } from './message';

/** Shows an error. Renders nothing for an empty one. */
export function Problem({ error }: { readonly error: unknown }): ReactNode {
  if (!error) return null;
  return (
    <p className="problem" role="alert">
      <CircleAlert /> <span>{errorText(error)}</span>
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

export function Warnings({
  texts,
}: {
  readonly texts: readonly (string | null | false)[];
}): ReactNode {
  const lines = texts.flatMap((text) => (text ? withoutFlags(text) : []));
  return (
    lines.length > 0 && (
      <div className="problem mild warnings">
        {lines.map((line, index) => (
          <p key={index}>
            <TriangleAlert /> <span>{line}</span>
          </p>
        ))}
      </div>
    )
  );
}

/** A placeholder for data that has not loaded: its error, or else a loading message. */
export function Pending({
  error,
  children,
}: {
  readonly error: unknown;
  readonly children: string;
}): ReactNode {
  const client = useQueryClient();
  const retry = (): void =>
    void client.refetchQueries({ predicate: ({ state }) => state.status === 'error' });
  return (
    <div className="empty">
      {error ? <Problem error={error} /> : <p className="waiting">{children}</p>}
      {!!error && issuesOf(error).length === 0 && <Button onClick={retry}>Try again</Button>}
    </div>
  );
}
