import type { ReactNode } from 'react';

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
