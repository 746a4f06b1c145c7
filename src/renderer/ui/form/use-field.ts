import {
  useController,
  type Control,
  type FieldPathByValue,
  type FieldValues,
} from 'react-hook-form';

/** Names one of a form's values, which must be of type `Value`. */
export interface Binding<Values extends FieldValues, Value> {
  readonly control: Control<Values>;
  readonly name: FieldPathByValue<Values, Value | undefined>;
}

interface BoundField<Value> {
  readonly value: Value | undefined;
  /** It takes no undefined, which the library would replace with the default value. */
  readonly setValue: (value: Value) => void;
  readonly error: string | undefined;
}

export function useField<Values extends FieldValues, Value>(
  binding: Binding<Values, Value>,
): BoundField<Value> {
  const { field, fieldState } = useController(binding);
  return { value: field.value, setValue: field.onChange, error: fieldState.error?.message };
}
