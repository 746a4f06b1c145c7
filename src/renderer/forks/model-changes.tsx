import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { PRESETS } from '../../agents/llm/presets';
import type { ForkChanges } from '../../service/forks/requests';
import { queries } from '../api/client';
import { EndpointForm } from '../launch/endpoint-form';
import { Check } from '../ui/check';
import { Field } from '../ui/field';
import { Select } from '../ui/select';

const PROMPTS = [
  ['memoryPrompt', "Memory's prompt"],
  ['planningPrompt', "Planning's prompt"],
] as const;

interface Props {
  /** The run whose model plays unless another is named. Null if no model played. */
  readonly run: string | null;
  readonly value: ForkChanges;
  readonly onChange: (value: ForkChanges) => void;
}

/** What changes from the fork's first step on. */
export function ModelChanges({ run, value, onChange }: Props): ReactNode {
  const own = useQuery(
    queries.runs.request.queryOptions({ input: { run: run ?? '' }, enabled: run !== null }),
  ).data;
  const [isOther, setOther] = useState(run === null);
  const { preset, memoryPrompt, planningPrompt } = value;
  function toggle(checked: boolean): void {
    const { profile, baseUrl, apiKeyEnv, model } = own ?? {};
    setOther(checked);
    onChange({
      preset,
      memoryPrompt,
      planningPrompt,
      ...(checked && { profile, baseUrl, apiKeyEnv, model }),
    });
  }
  return (
    <>
      <div className="fields three">
        <Field label="Preset">
          {(id) => (
            <Select
              id={id}
              options={PRESETS.map((name) => [name, name])}
              value={preset ?? own?.preset ?? 'full'}
              onChange={(next) =>
                onChange({ ...value, preset: next === own?.preset ? undefined : next })
              }
            />
          )}
        </Field>
      </div>
      {own && (
        <Check checked={isOther} onChange={toggle}>
          Another model, or another address
        </Check>
      )}
      {isOther && (
        <EndpointForm value={value} onChange={(changes) => onChange({ ...value, ...changes })} />
      )}
      {own && (
        <details className="more">
          <summary>Prompts</summary>
          <div className="modal-body">
            {PROMPTS.map(([field, label]) => (
              <Field key={field} label={label}>
                {(id) => (
                  <textarea
                    id={id}
                    className="code"
                    rows={8}
                    value={value[field] ?? own[field]}
                    onChange={({ target }) =>
                      onChange({
                        ...value,
                        [field]: target.value === own[field] ? undefined : target.value,
                      })
                    }
                  />
                )}
              </Field>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
