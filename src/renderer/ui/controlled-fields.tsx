/** Fields and a dialog for forms that keep their values in component state. */
import type { InputHTMLAttributes, ReactNode } from 'react';
import { Button } from './buttons';
import { Field, type Captions } from './field';
import { Modal, type ModalProps } from './modal';
import { Problem } from './notices';

type Input<Value> = Omit<Captions, 'error'> &
  Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> & {
    readonly fault?: string | undefined;
    readonly value: Value | null | undefined;
    /** An empty field gives undefined. */
    readonly onChange: (value: Value | undefined) => void;
  };

export function TextField({
  label,
  hint,
  fault,
  value,
  onChange,
  options,
  ...input
}: Input<string> & { readonly options?: readonly string[] | undefined }): ReactNode {
  return (
    <Field label={label} hint={hint} error={fault}>
      {(id) => (
        <>
          <input
            id={id}
            list={options && `${id}-options`}
            autoComplete="off"
            value={value ?? ''}
            aria-invalid={!!fault}
            onChange={({ target }) => onChange(target.value || undefined)}
            {...input}
          />
          {options && (
            <datalist id={`${id}-options`}>
              {options.map((option) => (
                <option key={option} value={option} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

export function NumberField({
  label,
  hint,
  fault,
  value,
  onChange,
  ...input
}: Input<number>): ReactNode {
  return (
    <Field label={label} hint={hint} error={fault}>
      {(id) => (
        <input
          id={id}
          type="number"
          step="any"
          value={value ?? ''}
          aria-invalid={!!fault}
          onChange={({ target }) =>
            onChange(target.value === '' ? undefined : target.valueAsNumber)
          }
          {...input}
        />
      )}
    </Field>
  );
}

interface FormProps extends Omit<ModalProps, 'children'> {
  /** The submit button's text. */
  readonly action: string;
  readonly isDangerous?: boolean;
  readonly isPending: boolean;
  readonly error?: unknown;
  /** At the footer's other end. */
  readonly aside?: ReactNode;
  readonly onSubmit: () => void;
  readonly children?: ReactNode;
}

export function FormModal({
  action,
  isDangerous,
  isPending,
  error,
  aside,
  onSubmit,
  children,
  ...modal
}: FormProps): ReactNode {
  return (
    <Modal {...modal}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children && <div className="modal-body">{children}</div>}
        <Problem error={error} />
        <footer>
          <div className="grow">{aside}</div>
          <Button onClick={modal.onClose}>Cancel</Button>
          <Button type="submit" look={isDangerous ? 'danger' : 'primary'} disabled={isPending}>
            {action}
          </Button>
        </footer>
      </form>
    </Modal>
  );
}
