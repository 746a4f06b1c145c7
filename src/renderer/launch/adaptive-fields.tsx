import type { ReactNode } from 'react';
import { FAMILIES, FAMILY_NAMES, type Family } from '../../sim/task/tiers';
import { Check } from '../ui/check';
import { TextField } from '../ui/form/fields';
import { useField } from '../ui/form/use-field';
import { toggled } from '../ui/toggled';
import type { Draft } from './draft';
import { useDraft } from './use-draft';

/** In the place of the selection of tasks. `name` is the one that was typed, or else the suggested one. */
export function AdaptiveFields({ name }: { readonly name: string }): ReactNode {
  const { control, layout } = useDraft();
  const { value = [], setValue, error } = useField<Draft, Family[]>({ control, name: 'adaptive' });
  const cap = layout.design.isPaid ? ' Set a cap on tokens or dollars under “More settings”.' : '';
  return (
    <>
      <div className="field" role="group" aria-label="Families" data-field="adaptive">
        <span>Families</span>
        <div className="line families">
          {FAMILIES.map((family) => (
            <Check
              key={family}
              checked={value.includes(family)}
              onChange={() => setValue(toggled(value, family))}
            >
              {FAMILY_NAMES[family]}
            </Check>
          ))}
        </div>
        {error && <small role="alert">{error}</small>}
      </div>
      <div className="fields tasks">
        <TextField
          control={control}
          name="budget"
          label="Budget, episodes a family"
          placeholder="30"
          hint={`Higher levels take more steps.${cap}`}
        />
        <TextField control={control} name="name" label="Name" placeholder={name} />
      </div>
    </>
  );
}
