import { useId, type ReactNode } from 'react';
import { capitalised } from '../../base/format';
import type { SettingOutline } from '../../service/designs/views';
import { Check } from '../ui/check';
import { Field } from '../ui/field';
import { useRefusal } from '../ui/form/use-refusal';
import { Select } from '../ui/select';
import { TextInput } from '../ui/text-input';
import { PRICE_PARTS, type Entry } from './entries';

interface Props {
  readonly setting: SettingOutline;
  /** Its name in the request, where that is not the setting's own. */
  readonly field?: string;
  readonly value: Entry | undefined;
  readonly onChange: (value: Entry) => void;
}

type InputProps = Required<Props> & { readonly error: string | undefined };

function PriceField({ setting, field, value, error, onChange }: InputProps): ReactNode {
  const id = useId();
  const texts = PRICE_PARTS.map((_, place) => (typeof value === 'object' && value[place]) || '');
  return (
    <div className="field takes-price" role="group" aria-labelledby={id} data-field={field}>
      <span id={id}>{setting.label}, dollars for a million tokens</span>
      <div className="fields three">
        {PRICE_PARTS.map((part, place) => (
          <label key={part} className="line muted">
            <span className="unbroken">{capitalised(part)}</span>
            <TextInput
              inputMode="decimal"
              placeholder={part === 'cached' ? 'as the prompt' : (setting.unset ?? '')}
              value={texts[place] ?? ''}
              aria-invalid={!!error}
              onChange={(text) => onChange(texts.with(place, text))}
            />
          </label>
        ))}
      </div>
      {error && <small role="alert">{error}</small>}
    </div>
  );
}

function SwitchField({ setting, field, value, error, onChange }: InputProps): ReactNode {
  return (
    <div className="field takes-switch" data-field={field}>
      <Check
        checked={typeof value === 'boolean' ? value : setting.unset === 'true'}
        onChange={onChange}
      >
        {setting.label}
      </Check>
      {error && <small role="alert">{error}</small>}
    </div>
  );
}

/** What holds when nothing is chosen is an option of its own, unless it is one of the choices. */
function optionsOf({ choices = {}, unset }: SettingOutline): [string, string][] {
  const options = Object.entries(choices).map(([name, meaning]): [string, string] => [
    name === unset ? '' : name,
    meaning ? `${name}: ${meaning}` : name,
  ]);
  return unset !== null && unset in choices ? options : [['', unset ?? 'not set'], ...options];
}

function TextualField({ setting, field, value, error, onChange }: InputProps): ReactNode {
  const { input, label, help, choices, unset } = setting;
  const text = typeof value === 'string' ? value : '';
  const shared = { title: capitalised(help), value: text, 'aria-invalid': !!error };
  function control(id: string): ReactNode {
    if (input === 'choice')
      return <Select id={id} options={optionsOf(setting)} value={text} onChange={onChange} />;
    if (input === 'json' || input === 'prompt')
      return (
        <textarea
          id={id}
          className="code"
          rows={2}
          spellCheck={false}
          placeholder={unset ?? capitalised(help)}
          onChange={({ target }) => onChange(target.value)}
          {...shared}
        />
      );
    return (
      <TextInput
        id={id}
        inputMode={input === 'integer' || input === 'number' ? 'decimal' : 'text'}
        placeholder={unset ?? ''}
        suggestions={choices && Object.keys(choices)}
        onChange={onChange}
        {...shared}
      />
    );
  }
  return (
    <Field name={field} className={`takes-${input}`} label={label} error={error}>
      {control}
    </Field>
  );
}

const FIELDS: Readonly<Record<SettingOutline['input'], (props: InputProps) => ReactNode>> = {
  integer: TextualField,
  number: TextualField,
  text: TextualField,
  choice: TextualField,
  list: TextualField,
  json: TextualField,
  prompt: TextualField,
  file: TextualField,
  switch: SwitchField,
  price: PriceField,
};

/** The field for any setting, by its kind of input. */
export function SettingField({ setting, field = setting.name, value, onChange }: Props): ReactNode {
  const { error, dismiss } = useRefusal(field);
  const Input = FIELDS[setting.input];
  return (
    <Input
      setting={setting}
      field={field}
      value={value}
      error={error}
      onChange={(next) => {
        dismiss();
        onChange(next);
      }}
    />
  );
}
