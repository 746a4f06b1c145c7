import { useMutation } from '@tanstack/react-query';
import { useEffect, useId, useRef } from 'react';
import {
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import { InputError, messageOf } from '../../../base/errors';
import { issuesOf } from '../../../service/api/issues';
import { withoutFlags } from '../message';

export interface RequestOptions<Values, Result> {
  /** `signal` aborts if the form is closed or cancelled first. */
  readonly send: (values: Values, signal: AbortSignal) => Promise<Result> | Result;
  /** Called once the queries have been refreshed, and only if the form is still open. */
  readonly onSuccess?: ((result: Result) => void) | undefined;
}

export interface Submission {
  /** For the element that holds the fields. */
  readonly id: string;
  /** Does nothing while a request is pending, so a double click sends one. */
  readonly submit: () => void;
  readonly isPending: boolean;
  /** The part of the last error that no field shows. */
  readonly problem: string | undefined;
}

export interface RequestForm<Values extends FieldValues, Result>
  extends UseFormReturn<Values>, Submission {
  readonly result: Result | undefined;
  /** Aborts the request that is pending, and shows no error for it. */
  readonly cancel: () => void;
  /** Shows the error of another request in the same way as the form's own. */
  readonly showError: (error: unknown) => void;
}

function isFieldVisible(formId: string, name: string): boolean {
  const field = document
    .getElementById(formId)
    ?.querySelector(`[data-field="${CSS.escape(name)}"]`);
  return field?.checkVisibility() ?? false;
}

/**
 * A form that sends one request. Each issue that the service finds, or that `send` throws as an
 * `InputError`, is shown under the field of the same name if that is visible, and otherwise in `problem`.
 */
export function useRequestForm<Values extends FieldValues, Result>({
  defaultValues,
  send,
  onSuccess,
}: RequestOptions<Values, Result> & { readonly defaultValues: Values }): RequestForm<
  Values,
  Result
> {
  const id = useId();
  const form = useForm<Values>({ defaultValues: defaultValues as DefaultValues<Values> });
  const pending = useRef<AbortController>(null);
  useEffect(() => () => pending.current?.abort(), []);
  const { mutate, isPending, data } = useMutation({
    mutationFn: async (request: () => Promise<Result> | Result) => request(),
  });

  function showError(error: unknown): void {
    const issues = error instanceof InputError ? [error] : issuesOf(error);
    const byField = Map.groupBy(issues, ({ field }) =>
      field && isFieldVisible(id, field) ? (field as Path<Values>) : 'root',
    );
    form.clearErrors();
    if (issues.length === 0) form.setError('root', { message: messageOf(error) });
    for (const [name, own] of byField)
      form.setError(name, { message: own.map(({ message }) => withoutFlags(message)).join('\n') });
  }

  function request(values: Values): void {
    if (pending.current) return;
    const { signal } = (pending.current = new AbortController());
    mutate(() => send(values, signal), {
      onSuccess: (result) => onSuccess?.(result),
      onError(error) {
        if (!signal.aborted) showError(error);
      },
      onSettled: () => (pending.current = null),
    });
  }

  return {
    ...form,
    id,
    isPending,
    result: data,
    problem: form.formState.errors.root?.message,
    showError,
    cancel: () => pending.current?.abort(),
    submit() {
      // The service's error on a field that has since been hidden would block the form.
      form.clearErrors();
      void form.handleSubmit(request)();
    },
  };
}
