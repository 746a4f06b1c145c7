import { useState, type ComponentProps, type ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly value: number | null;
  readonly onChange: (value: number | null) => void;
}

/** Null for empty text, and for text that is no number. */
function numberIn(text: string): number | null {
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : null;
}

/** Text that is no number stops its form. The browser's own number field would swallow a comma, and take 0,50 for 50. */
export function DecimalInput({ value, onChange, ...input }: Props): ReactNode {
  const [text, setText] = useState('');
  return (
    <input
      inputMode="decimal"
      autoComplete="off"
      value={numberIn(text) === value ? text : String(value ?? '')}
      onChange={({ target }) => {
        const number = numberIn(target.value);
        const isNumber = number !== null || target.value.trim() === '';
        target.setCustomValidity(isNumber ? '' : `"${target.value}" is not a number.`);
        setText(target.value);
        onChange(number);
      }}
      {...input}
    />
  );
}
