/** Fields that are bound to a form. Empty text is `''`, and an empty number is null. */
import type { ComponentProps, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Check } from '../check';
import { DecimalInput } from '../decimal-input';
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

interface Bound<Value> {
  readonly value: Value | undefined;
  readonly setValue: (value: Value) => void;
  /** For the element that takes the input. */
  readonly attributes: { readonly id: string; readonly 'aria-invalid': boolean };
}

/** Binds a field and gives it its captions. `draw` also gets the props that are left over. */
function useCaptioned<Values extends FieldValues, Value, Rest>(
  { control, name, label, hint, error: given, ...rest }: Props<Values, Value> & Rest,
  draw: (bound: Bound<Value>, rest: Omit<Rest, keyof Props<Values, Value>>) => ReactNode,
): ReactNode {
  const { value, setValue, error = given } = useField<Values, Value>({ control, name });
  return (
    <Field name={name} label={label} hint={hint} error={error}>
      {(id) => draw({ value, setValue, attributes: { id, 'aria-invalid': !!error } }, rest)}
    </Field>
  );
}

type TextProps = Attributes<'input'> & { readonly suggestions?: readonly string[] | undefined };

export function TextField<Values extends FieldValues>(
  props: Props<Values, string> & TextProps,
): ReactNode {
  return useCaptioned<Values, string, TextProps>(
    props,
    ({ value, setValue, attributes }, input) => (
      <TextInput value={value ?? ''} onChange={setValue} {...attributes} {...input} />
    ),
  );
}

/** With a `step` it has the browser's arrows and range. */
export function NumberField<Values extends FieldValues>(
  props: Props<Values, number | null> & Attributes<'input'>,
): ReactNode {
  return useCaptioned<Values, number | null, Attributes<'input'>>(
    props,
    ({ value, setValue, attributes }, input) =>
      input.step === undefined ? (
        <DecimalInput value={value ?? null} onChange={setValue} {...attributes} {...input} />
      ) : (
        <input
          type="number"
          value={value ?? ''}
          onChange={({ target }) => setValue(target.value === '' ? null : target.valueAsNumber)}
          {...attributes}
          {...input}
        />
      ),
  );
}

export function TextAreaField<Values extends FieldValues>(
  props: Props<Values, string> & Attributes<'textarea'>,
): ReactNode {
  return useCaptioned<Values, string, Attributes<'textarea'>>(
    props,
    ({ value, setValue, attributes }, textarea) => (
      <textarea
        value={value ?? ''}
        onChange={({ target }) => setValue(target.value)}
        {...attributes}
        {...textarea}
      />
    ),
  );
}

interface SelectProps {
  readonly options: readonly (readonly [value: string, title: string])[];
  /** Called after the form has taken the new value. */
  readonly onChange?: () => void;
}

export function SelectField<Values extends FieldValues>(
  props: Props<Values, string> & SelectProps,
): ReactNode {
  return useCaptioned<Values, string, SelectProps>(
    props,
    ({ value, setValue, attributes }, { options, onChange }) => (
      <Select
        id={attributes.id}
        options={options}
        value={value ?? ''}
        onChange={(next) => {
          setValue(next);
          onChange?.();
        }}
      />
    ),
  );
}

export function FilesField<Values extends FieldValues>(props: Props<Values, File[]>): ReactNode {
  return useCaptioned<Values, File[], object>(props, ({ setValue, attributes }) => (
    <input
      type="file"
      multiple
      onChange={({ target }) => setValue([...(target.files ?? [])])}
      {...attributes}
    />
  ));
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
