import type { ReactNode } from 'react';

interface Props<Value extends string> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, title: ReactNode])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Plain buttons, and not a radio group, so that the arrow keys stay with the replay. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  return (
    <div className="segmented" role="group" aria-label={label}>
      {options.map(([option, title]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
