import { Search } from 'lucide-react';
import {
  useId,
  type InputHTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';

interface Captions {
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

type Input<Value> = Captions &
  Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> & {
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
    <Field label={label} hint={hint} fault={fault}>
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
    <Field label={label} hint={hint} fault={fault}>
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

interface SelectProps<Value extends string> {
  readonly id?: string;
  /** Where no `<label>` names it. */
  readonly label?: string;
  readonly options: readonly (readonly [value: Value, title: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  id,
  label,
  options,
  value,
  onChange,
}: SelectProps<Value>): ReactNode {
  return (
    <select
      id={id}
      aria-label={label}
      value={value}
      onChange={({ target }) => {
        onChange(target.value as Value);
        // Outside a form, the keyboard goes back to the screen's shortcuts.
        if (!target.form) target.blur();
      }}
    >
      {options.map(([option, title]) => (
        <option key={option} value={option}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function Check({
  checked,
  onChange,
  title,
  children,
}: {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly title?: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <label className="check" title={title}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}

export function leaveOnEnter({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
  if (key === 'Enter' || key === 'Escape') currentTarget.blur();
}

interface SearchProps {
  readonly ref?: Ref<HTMLInputElement>;
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function SearchBox({ ref, label, placeholder, value, onChange }: SearchProps): ReactNode {
  return (
    <div className="search">
      <Search />
      <input
        ref={ref}
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={leaveOnEnter}
      />
    </div>
  );
}

/** The list with the item in it or out of it. */
export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
