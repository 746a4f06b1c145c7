import { useId, type ComponentProps, type ReactNode } from 'react';

export interface TextInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly value: string;
  readonly suggestions?: readonly string[] | undefined;
  readonly onChange: (value: string) => void;
}

export function TextInput({ suggestions, onChange, ...input }: TextInputProps): ReactNode {
  const list = useId();
  return (
    <>
      <input
        list={suggestions && list}
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}
