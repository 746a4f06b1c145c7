import type { ReactNode } from 'react';
import type { Submission } from './use-request-form';

interface Props {
  readonly form: Submission;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Form({ form, className, children }: Props): ReactNode {
  return (
    <form
      id={form.id}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        form.submit();
      }}
    >
      {children}
    </form>
  );
}
