import { useMutation, useQuery } from '@tanstack/react-query';
import { Calculator } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PRESET_RULES, PRESETS } from '../../agents/llm/presets';
import { designOf } from '../../agents/registry';
import { ESTIMATE_BASIS, totalOf } from '../../analysis/estimate';
import { formatCostRange, formatRange, plural } from '../../base/format';
import { issuesOf } from '../../service/api/issues';
import { api, queries } from '../api/client';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { useRuns } from '../shared/use-runs';
import { Button } from '../ui/buttons';
import { FormModal, NumberField, TextField } from '../ui/controlled-fields';
import { closeDialog } from '../ui/dialog-host';
import { Field } from '../ui/field';
import { Warnings } from '../ui/notices';
import { Segmented } from '../ui/segmented';
import { Select } from '../ui/select';
import { useDebounced } from '../ui/use-debounced';
import {
  firstDraft,
  runRequestOf,
  studyOf,
  suggestedName,
  type Draft,
  type Settings,
} from './draft';
import { EndpointForm } from './endpoint-form';
import { MoreSettings } from './more-settings';
import { ShippedStudies, StudyModels, StudyPresets } from './study-form';
import { TasksField } from './tasks-field';
import { saveTypedKeys } from './typed-keys';

const KINDS = {
  model: {
    tab: 'A model',
    action: 'Start run',
    description: 'One model plays the tasks, and every step is logged with its prompts.',
  },
  study: {
    tab: 'A study',
    action: 'Start study',
    description: 'Each model plays with each preset, one run after another, under one cap.',
  },
  rules: {
    tab: 'A built-in agent',
    action: 'Start run',
    description: 'A baseline that calls no model and costs nothing.',
  },
  hand: {
    tab: 'By hand',
    action: 'Start playing',
    description: 'You play, with the same 21 actions and no sight of the goal: the human baseline.',
  },
} as const;

const RULE_AGENTS = ['symbolic', 'random', 'sweep', 'oracle'] as const;

/** The fields that are always in sight. A fault in any other is told above the buttons. */
const IN_SIGHT = ['name', 'tasks', 'repeats', 'model', 'models', 'presets', 'baseUrl', 'apiKeyEnv'];

async function launch(draft: Draft, name: string): Promise<string> {
  const { tasks, maxSteps, range } = draft.settings;
  if (draft.kind === 'hand')
    return paths.play((await api.hand.start({ name, tasks, maxSteps, range })).id);
  const [run] =
    draft.kind === 'study'
      ? await api.studies.start(studyOf(draft, name))
      : [await api.runs.start(runRequestOf(draft, name))];
  return paths.run(run?.id ?? '');
}

export function LaunchDialog({ start }: { readonly start: Partial<Draft> | undefined }): ReactNode {
  const runs = useRuns();
  const [draft, setDraft] = useState<Draft>(() => firstDraft(runs, start));
  const { kind, settings } = draft;
  const name = settings.name ?? suggestedName(draft, runs);
  const starting = useMutation({
    mutationFn: () => saveTypedKeys().then(() => launch(draft, name)),
  });
  const estimate = useMutation({
    async mutationFn() {
      await saveTypedKeys();
      return totalOf(
        kind === 'study'
          ? await api.studies.estimate(studyOf(draft, name))
          : [await api.runs.estimate(runRequestOf(draft, name))],
      );
    },
  });
  const warnings = useQuery(
    queries.tasks.warnings.queryOptions({
      input: { tasks: useDebounced(settings.tasks, 400), chosenFrom: settings.chosenFrom },
      gcTime: 0,
    }),
  ).data;
  const error = starting.error ?? estimate.error;
  const faultOf = (field: string): string | undefined =>
    issuesOf(error).find((issue) => issue.field === field)?.message;

  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, ...changes });
    if (starting.isError) starting.reset();
    estimate.reset();
  }
  const set = (changes: Settings): void => change({ settings: { ...settings, ...changes } });
  const hasModel = kind === 'model' || kind === 'study';
  const preset = settings.preset ?? 'full';

  return (
    <FormModal
      title="New run"
      description={KINDS[kind].description}
      look="wide"
      action={starting.isPending ? 'Checking…' : KINDS[kind].action}
      isPending={starting.isPending}
      error={IN_SIGHT.some(faultOf) ? null : error}
      onClose={closeDialog}
      onSubmit={() =>
        starting.mutate(undefined, {
          onSuccess(href) {
            closeDialog();
            go(href);
          },
        })
      }
      aside={
        hasModel &&
        (estimate.data ? (
          <output title={ESTIMATE_BASIS}>
            <strong>
              {estimate.data.cost ? formatCostRange(estimate.data.cost) : 'No price known'}
            </strong>{' '}
            · {formatRange(estimate.data.tokens)} tokens ·{' '}
            {plural(estimate.data.episodes, 'episode')}
            <small className="muted block">
              From all solved at once to all out of steps. Reasoning costs extra.
            </small>
          </output>
        ) : (
          <Button Icon={Calculator} disabled={estimate.isPending} onClick={() => estimate.mutate()}>
            {estimate.isPending ? 'Counting tokens…' : 'Estimate cost'}
          </Button>
        ))
      }
    >
      <Segmented
        label="Who plays"
        options={(['model', 'study', 'rules', 'hand'] as const).map((each) => [
          each,
          KINDS[each].tab,
        ])}
        value={kind}
        onChange={(next) => change({ kind: next })}
      />
      {kind === 'study' && <ShippedStudies draft={draft} onChange={change} />}
      {hasModel && (
        <EndpointForm
          value={settings}
          onChange={set}
          faultOf={faultOf}
          models={
            kind === 'study'
              ? (listed) => (
                  <StudyModels
                    draft={draft}
                    onChange={change}
                    listed={listed}
                    fault={faultOf('models') ?? faultOf('model')}
                  />
                )
              : undefined
          }
        />
      )}
      {kind === 'study' && (
        <StudyPresets draft={draft} onChange={change} fault={faultOf('presets')} />
      )}
      {kind === 'model' && (
        <Field
          label="Preset"
          hint={
            (settings.memoryPrompt ?? settings.planningPrompt) &&
            'It uses the prompts that it was opened with.'
          }
        >
          {(id) => (
            <Select
              id={id}
              options={PRESETS.map((each) => [each, `${each}: ${PRESET_RULES[each].description}`])}
              value={preset}
              onChange={(next) => set({ preset: next })}
            />
          )}
        </Field>
      )}
      {kind === 'rules' && (
        <Field label="Agent" hint={designOf(draft).description}>
          {(id) => (
            <Select
              id={id}
              options={RULE_AGENTS.map((each) => [each, each])}
              value={draft.agent}
              onChange={(agent) => change({ agent })}
            />
          )}
        </Field>
      )}
      <div className="fields tasks">
        <TasksField
          value={settings.tasks}
          fault={faultOf('tasks')}
          onChange={(tasks) => set({ tasks, chosenFrom: undefined })}
        />
        <TextField
          label="Name"
          placeholder={name}
          value={settings.name}
          fault={faultOf('name')}
          onChange={(next) => set({ name: next })}
        />
        {kind !== 'hand' && (
          <NumberField
            label="Repeats"
            placeholder="1"
            value={settings.repeats}
            fault={faultOf('repeats')}
            onChange={(repeats) => set({ repeats })}
          />
        )}
      </div>
      <Warnings texts={warnings ?? []} />
      <details className="more">
        <summary>More settings</summary>
        <div className="modal-body">
          <MoreSettings draft={draft} onChange={set} faultOf={faultOf} />
        </div>
      </details>
    </FormModal>
  );
}
