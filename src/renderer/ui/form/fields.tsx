/** Fields that are bound to a form. Empty text is `''`, and an empty number is null. */
import type { ComponentProps, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Check } from '../check';
import { Field, type Captions } from '../field';
import { Select } from '../select';
import { TextInput } from '../text-input';
import { toggled } from '../toggled';
import { useField, type Binding } from './use-field';

type Props<Values extends FieldValues, Value> = Binding<Values, Value> & Captions;

type Attributes<Tag extends 'input' | 'textarea'> = Omit<
  ComponentProps<Tag>,
  'name' | 'value' | 'onChange'
>;

export function TextField<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
  error: given,
  ...input
}: Props<Values, string> &
  Attributes<'input'> & { readonly suggestions?: readonly string[] | undefined }): ReactNode {
  const { value, setValue, error = given } = useField<Values, string>({ control, name });
  return (
    <Field name={name} label={label} hint={hint} error={error}>
      {(id) => (
        <TextInput
          id={id}
          value={value ?? ''}
          aria-invalid={!!error}
          onChange={setValue}
          {...input}
        />
      )}
    </Field>
  );
}

export function NumberField<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
  error: given,
  ...input
}: Props<Values, number | null> & Attributes<'input'>): ReactNode {
  const { value, setValue, error = given } = useField<Values, number | null>({ control, name });
  return (
    <Field name={name} label={label} hint={hint} error={error}>
      {(id) => (
        <input
          id={id}
          type="number"
          step="any"
          value={value ?? ''}
          aria-invalid={!!error}
          onChange={({ target }) => setValue(target.value === '' ? null : target.valueAsNumber)}
          {...input}
        />
      )}
    </Field>
  );
}

export function TextAreaField<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
  error: given,
  ...textarea
}: Props<Values, string> & Attributes<'textarea'>): ReactNode {
  const { value, setValue, error = given } = useField<Values, string>({ control, name });
  return (
    <Field name={name} label={label} hint={hint} error={error}>
      {(id) => (
        <textarea
          id={id}
          value={value ?? ''}
          aria-invalid={!!error}
          onChange={({ target }) => setValue(target.value)}
          {...textarea}
        />
      )}
    </Field>
  );
}

export function SelectField<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
  error: given,
  options,
  onChange,
}: Props<Values, string> & {
  readonly options: readonly (readonly [value: string, title: string])[];
  /** Called after the form has taken the new value. */
  readonly onChange?: () => void;
}): ReactNode {
  const { value = '', setValue, error = given } = useField<Values, string>({ control, name });
  function change(next: string): void {
    setValue(next);
    onChange?.();
  }
  return (
    <Field name={name} label={label} hint={hint} error={error}>
      {(id) => <Select id={id} options={options} value={value} onChange={change} />}
    </Field>
  );
}

export function FilesField<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
  error: given,
}: Props<Values, File[]>): ReactNode {
  const { setValue, error = given } = useField<Values, File[]>({ control, name });
  return (
    <Field name={name} label={label} hint={hint} error={error}>
      {(id) => (
        <input
          id={id}
          type="file"
          multiple
          onChange={({ target }) => setValue([...(target.files ?? [])])}
        />
      )}
    </Field>
  );
}

export function CheckField<Values extends FieldValues>({
  control,
  name,
  ...check
}: Binding<Values, boolean> & Pick<ComponentProps<typeof Check>, 'title' | 'children'>): ReactNode {
  const { value = false, setValue } = useField<Values, boolean>({ control, name });
  return <Check checked={value} onChange={setValue} {...check} />;
}

/** A checkbox for each option. Its value lists the ticked ones, in the order that they were ticked. */
export function ChecklistField<Values extends FieldValues>({
  control,
  name,
  label,
  options,
}: Binding<Values, string[]> & {
  readonly label: string;
  readonly options: readonly (readonly [value: string, title: ReactNode])[];
}): ReactNode {
  const { value = [], setValue, error } = useField<Values, string[]>({ control, name });
  return (
    <div className="field" role="group" aria-label={label} data-field={name}>
      <span>{label}</span>
      {options.map(([option, title]) => (
        <Check
          key={option}
          checked={value.includes(option)}
          onChange={() => setValue(toggled(value, option))}
        >
          {title}
        </Check>
      ))}
      {error && <small role="alert">{error}</small>}
    </div>
  );
}
