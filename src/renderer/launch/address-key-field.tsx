import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { api } from '../api/client';
import { Field } from '../ui/field';
import { useField, type Binding } from '../ui/form/use-field';
import { TextInput } from '../ui/text-input';

/** By the address that each was typed for, so that none follows to another. */
export type TypedKeys = Readonly<Record<string, string | undefined>>;

export const NO_KEYS: TypedKeys = {};

export async function saveKeysFor(addresses: readonly string[], keys: TypedKeys): Promise<void> {
  for (const baseUrl of addresses) {
    const key = keys[baseUrl];
    if (key) await api.keys.set({ baseUrl, key });
  }
}

interface Props {
  readonly address: string;
  readonly hint?: string | undefined;
}

/** A new key for the address of a run that exists. */
export function AddressKeyField<Values extends FieldValues>({
  address,
  hint,
  ...binding
}: Binding<Values, TypedKeys> & Props): ReactNode {
  const { value = {}, setValue } = useField<Values, TypedKeys>(binding);
  return (
    <Field label={`Key for ${address}`} hint={hint}>
      {(id) => (
        <TextInput
          id={id}
          type="password"
          placeholder="The one that it has, if any"
          value={value[address] ?? ''}
          onChange={(key) => setValue({ ...value, [address]: key })}
        />
      )}
    </Field>
  );
}
