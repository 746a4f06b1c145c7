import { useId, type ReactNode } from 'react';

export interface Captions {
  readonly label: string;
  readonly hint?: ReactNode;
  /** Why the value was refused. It takes the hint's place. */
  readonly error?: string | undefined;
}

interface Props extends Captions {
  /** The form's value that it edits. `useRequestForm` finds the field by it. */
  readonly name?: string;
  readonly className?: string;
  /** Gets the id that the label points to. */
  readonly children: (id: string) => ReactNode;
}

/** A control with a label above it, and a hint or an error below. */
export function Field({ name, className = '', label, hint, error, children }: Props): ReactNode {
  const id = useId();
  return (
    <div className={`field ${className}`} data-field={name}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
      {(error ?? hint) && <small role={error ? 'alert' : undefined}>{error ?? hint}</small>}
    </div>
  );
}
