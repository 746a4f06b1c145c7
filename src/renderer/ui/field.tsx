import { useId, type ReactNode } from 'react';

export interface Captions {
  readonly label: string;
  readonly hint?: ReactNode;
  /** Why the value was refused. It takes the hint's place. */
  readonly fault?: string | undefined;
}

export function Field({
  label,
  hint,
  fault,
  children,
}: Captions & { readonly children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(id)}
      {(fault ?? hint) && <small role={fault ? 'alert' : undefined}>{fault ?? hint}</small>}
    </div>
  );
}
