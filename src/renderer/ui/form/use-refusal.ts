import { useFormContext, useFormState } from 'react-hook-form';

interface Refusal {
  readonly error: string | undefined;
  /** To be called when the value is edited. */
  readonly dismiss: () => void;
}

/**
 * The error for a field of the request that is only a part of one of the form's values, such as an
 * endpoint's address. It needs a `FormProvider`.
 */
export function useRefusal(name: string): Refusal {
  const { clearErrors } = useFormContext();
  const message = useFormState({ name }).errors[name]?.message;
  return {
    error: typeof message === 'string' ? message : undefined,
    dismiss: () => clearErrors([name, 'root']),
  };
}
