import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { capitalised } from '../../base/format';
import type { SettingOutline } from '../../service/designs/views';
import type { Study } from '../../service/studies/study';
import { queries } from '../api/client';
import { rolesInUse } from '../shared/design-facts';
import { Button } from '../ui/buttons';
import { Check } from '../ui/check';
import { CheckField, TextAreaField } from '../ui/form/fields';
import { useField } from '../ui/form/use-field';
import { Select } from '../ui/select';
import { toggled } from '../ui/toggled';
import type { Draft } from './draft';
import { useDraft } from './use-draft';

/** Each fills in the design, models, presets and tasks, and leaves every other setting as it is. */
export function ShippedStudies(): ReactNode {
  const studies = useQuery(queries.studies.shipped.queryOptions()).data ?? [];
  const { setValue, clearErrors } = useFormContext<Draft>();
  function load({ agent, models, presets, tasks }: Study): void {
    const lines = models.map(
      ({ model, memoryModel, planningModel }) => model ?? [memoryModel, planningModel].join(' + '),
    );
    setValue('agent', agent ?? '');
    setValue('models', lines.join('\n'));
    setValue('presets', presets);
    setValue('tasks', tasks);
    clearErrors();
  }
  return (
    <div className="line">
      <span className="muted">Start from the paper’s</span>
      {studies
        .filter(({ profile }) => !profile)
        .map((study) => (
          <Button
            key={study.name}
            look="small"
            title={study.description}
            onClick={() => load(study)}
          >
            {study.name}
          </Button>
        ))}
    </div>
  );
}

export function StudyModels({ listed }: { readonly listed: readonly string[] }): ReactNode {
  const { control, layout } = useDraft();
  const { value = '', setValue } = useField<Draft, string>({ control, name: 'models' });
  const roles = rolesInUse(layout.design, () => []).map(({ name }) => capitalised(name));
  const mixed = roles.length > 1 ? ` For a model in each role, write “${roles.join(' + ')}”.` : '';
  return (
    <div className="endpoint-fields">
      <TextAreaField
        control={control}
        name="models"
        label="Models"
        hint={`One on each line.${mixed}`}
        rows={Math.min(7, Math.max(2, value.split('\n').length))}
      />
      <CheckField control={control} name="skipUnserved">
        Skip the models that are not served
      </CheckField>
      {listed.length > 0 && (
        <Select
          label="Add a listed model"
          options={[['', 'Add a listed model…'], ...listed.map((name) => [name, name] as const)]}
          value=""
          onChange={(name) => setValue(`${value}\n${name}`.trim())}
        />
      )}
    </div>
  );
}

export function StudyPresets({ setting }: { readonly setting: SettingOutline }): ReactNode {
  const { control } = useFormContext<Draft>();
  const { value = [], setValue, error } = useField<Draft, string[]>({ control, name: 'presets' });
  return (
    <div className="field" role="group" aria-label="Presets" data-field="presets">
      <span>Presets</span>
      <div className="fields four tight">
        {Object.entries(setting.choices ?? {}).map(([preset, meaning]) => (
          <Check
            key={preset}
            title={meaning}
            checked={value.includes(preset)}
            onChange={() => setValue(toggled(value, preset))}
          >
            {preset}
          </Check>
        ))}
      </div>
      {error && <small role="alert">{error}</small>}
    </div>
  );
}
