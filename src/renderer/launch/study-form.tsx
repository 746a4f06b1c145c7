import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PRESET_RULES, PRESETS } from '../../agents/llm/presets';
import { queries } from '../api/client';
import { Button } from '../ui/buttons';
import { Check } from '../ui/check';
import { Field } from '../ui/field';
import { Select } from '../ui/select';
import { toggled } from '../ui/toggled';
import { draftOfStudy, type Draft } from './draft';

interface Props {
  readonly draft: Draft;
  readonly onChange: (changes: Partial<Draft>) => void;
  readonly fault?: string | undefined;
}

export function ShippedStudies({ draft, onChange }: Props): ReactNode {
  const studies = useQuery(queries.studies.shipped.queryOptions()).data ?? [];
  return (
    <div className="line">
      <span className="muted">Start from the paper’s</span>
      {studies
        .filter(({ profile }) => !profile)
        .map((study) => {
          const { settings, ...matrix } = draftOfStudy(study);
          return (
            <Button
              key={study.name}
              look="small"
              title={study.description}
              onClick={() => onChange({ ...matrix, settings: { ...draft.settings, ...settings } })}
            >
              {study.name}
            </Button>
          );
        })}
    </div>
  );
}

export function StudyModels({
  draft: { models },
  onChange,
  fault,
  listed,
}: Props & { readonly listed: readonly string[] }): ReactNode {
  return (
    <Field
      label="Models"
      hint="One on each line. “a + b” gives Memory the first and Planning the second."
      error={fault}
    >
      {(id) => (
        <>
          <textarea
            id={id}
            rows={Math.min(7, Math.max(2, models.split('\n').length))}
            value={models}
            onChange={({ target }) => onChange({ models: target.value })}
          />
          {listed.length > 0 && (
            <Select
              label="Add a listed model"
              options={[
                ['', 'Add a listed model…'],
                ...listed.map((name) => [name, name] as const),
              ]}
              value=""
              onChange={(name) => onChange({ models: `${models}\n${name}`.trim() })}
            />
          )}
        </>
      )}
    </Field>
  );
}

export function StudyPresets({ draft: { presets }, onChange, fault }: Props): ReactNode {
  return (
    <div className="field" role="group" aria-label="Presets">
      <span>Presets</span>
      <div className="fields four tight">
        {PRESETS.map((preset) => (
          <Check
            key={preset}
            title={PRESET_RULES[preset].description}
            checked={presets.includes(preset)}
            onChange={() => onChange({ presets: toggled(presets, preset) })}
          >
            {preset}
          </Check>
        ))}
      </div>
      {fault && <small role="alert">{fault}</small>}
    </div>
  );
}
