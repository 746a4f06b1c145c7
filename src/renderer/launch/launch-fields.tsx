import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { queries } from '../api/client';
import { TaskSelectionField } from '../shared/task-selection-field';
import { useDesigns } from '../shared/use-designs';
import { useRuns } from '../shared/use-runs';
import { Field } from '../ui/field';
import { CheckField, TextField } from '../ui/form/fields';
import { Warnings } from '../ui/notices';
import { Select } from '../ui/select';
import { useDebounced } from '../ui/use-debounced';
import { AdaptiveFields } from './adaptive-fields';
import { designsFor, type Draft } from './draft';
import { EndpointBasics } from './endpoint-fields';
import { MoreSettings } from './more-settings';
import { modelLines } from './request';
import { SettingField } from './setting-field';
import { ShippedStudies, StudyModels, StudyPresets } from './study-form';
import { useDraft } from './use-draft';
import './launch.css';

function DesignFields(): ReactNode {
  const { setValue, clearErrors } = useFormContext<Draft>();
  const { draft, layout, designDraft, changeDesignDraft } = useDraft();
  const { design, preset } = layout;
  const { entries } = designDraft;
  const offered = designsFor(useDesigns(), draft.kind);
  return (
    <>
      <div className="fields design">
        <Field label={design.isPaid ? 'Design' : 'Agent'}>
          {(id) => (
            <Select
              id={id}
              options={offered.map(({ name }) => [name, name])}
              value={design.name}
              onChange={(agent) => {
                setValue('agent', agent);
                clearErrors();
              }}
            />
          )}
        </Field>
        {preset && draft.kind !== 'study' && (
          <SettingField
            setting={preset}
            value={entries[preset.name]}
            onChange={(entry) =>
              changeDesignDraft({ entries: { ...entries, [preset.name]: entry } })
            }
          />
        )}
      </div>
      <small className="muted design-description">{design.description}</small>
      {preset && draft.kind === 'study' && <StudyPresets setting={preset} />}
    </>
  );
}

/** A study's form is long, so what appears under its name may lie below the dialog's edge. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function TaskFields({ name }: { readonly name: string }): ReactNode {
  const { control, draft, layout, setEntries } = useDraft();
  const { repeats } = layout;
  const joinsStudy = useRuns().some(({ study }) => draft.kind === 'study' && study === name);
  const tasks = useDebounced(draft.tasks, 400) || undefined;
  const only = typeof draft.entries.only === 'string' ? draft.entries.only.trim() : '';
  const warnings = useQuery(
    queries.tasks.warnings.queryOptions({
      input: { tasks, only: useDebounced(only, 400) || undefined },
      gcTime: 0,
    }),
  ).data;
  return (
    <>
      <div className="fields tasks">
        <TaskSelectionField control={control} name="tasks" only={only} />
        <TextField control={control} name="name" label="Name" placeholder={name} />
        {repeats && (
          <SettingField
            setting={repeats}
            value={draft.entries[repeats.name]}
            onChange={(entry) => setEntries({ ...draft.entries, [repeats.name]: entry })}
          />
        )}
      </div>
      <Warnings texts={warnings ?? []} />
      {joinsStudy && (
        <div ref={bringIntoView}>
          <Warnings
            texts={[
              `The study “${name}” exists. Its runs are resumed, and those that it lacks are added to it.`,
            ]}
          />
        </div>
      )}
    </>
  );
}

/** `name` is the one that was typed, or else the suggested one. */
export function LaunchFields({ name }: { readonly name: string }): ReactNode {
  const { control, draft, layout, setEndpoint } = useDraft();
  const isStudy = draft.kind === 'study';
  return (
    <>
      {isStudy && <ShippedStudies />}
      {layout.design.isPaid && (
        <EndpointBasics
          value={draft.endpoint}
          onChange={setEndpoint}
          requests={draft.entries}
          studyModels={isStudy ? [...new Set(modelLines(draft.models).flat())] : []}
          models={isStudy ? (listed) => <StudyModels listed={listed} /> : undefined}
        />
      )}
      {draft.kind !== 'hand' && <DesignFields />}
      {layout.canAdapt && (
        <CheckField control={control} name="isAdaptive">
          Adaptive: generate challenge tasks, and climb to the level of 50% success
        </CheckField>
      )}
      {layout.isAdaptive ? <AdaptiveFields name={name} /> : <TaskFields name={name} />}
      <MoreSettings />
    </>
  );
}
