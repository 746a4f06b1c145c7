import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { DesignOutline } from '../../service/designs/views';
import type { Replay } from '../../service/episodes/views';
import { formatCommand } from '../../sim/actions/command';
import { queries } from '../api/client';
import { Field } from '../ui/field';
import { SelectField, TextField } from '../ui/form/fields';
import { useField } from '../ui/form/use-field';
import type { ForkDraft } from './fork-draft';

const SUMMARY = {
  label: 'Historical Summary',
  hint: 'Edit it, and the planner gets yours at this step. Memory goes on from it.',
};
const REMINDER = {
  label: 'Reminder',
  hint: 'It is added to this step’s observation, and stays in the conversation.',
};

function unedited(was: string | null | undefined): [string, string] {
  return ['', was ? `Its own (was ${was})` : 'Its own'];
}

interface Props {
  readonly replay: Replay;
  readonly step: number;
  readonly storedSummary: string;
  readonly design: DesignOutline;
}

/** It follows the step until it is edited. */
function SummaryField({ step, storedSummary, design }: Omit<Props, 'replay'>): ReactNode {
  const { control } = useFormContext<ForkDraft>();
  const { value, setValue, error } = useField<ForkDraft, string | null>({
    control,
    name: 'summary',
  });
  const { label, hint } = design.isConversation ? REMINDER : SUMMARY;
  const text = value ?? storedSummary;
  const edited = (
    <>
      Edited. It stays if you change the step.{' '}
      <button type="button" className="link" onClick={() => setValue(null)}>
        Use step {step}’s own
      </button>
    </>
  );
  return (
    <Field
      name="summary"
      label={label}
      hint={storedSummary && text !== storedSummary ? edited : hint}
      error={error}
    >
      {(id) => (
        <textarea
          id={id}
          rows={3}
          value={text}
          aria-invalid={!!error}
          onChange={({ target }) => setValue(target.value === storedSummary ? null : target.value)}
        />
      )}
    </Field>
  );
}

/** What replaces the agent's own answers at the fork's first step. */
export function StepEdits({ replay, step, storedSummary, design }: Props): ReactNode {
  const { control, setValue } = useFormContext<ForkDraft>();
  const action = useWatch({ control, name: 'action' });
  const actions =
    useQuery(
      queries.hand.actions.queryOptions({ input: { challenge: replay.tier === 'challenge' } }),
    ).data ?? [];
  const scene = useQuery(
    queries.scenes.frozen.queryOptions({ input: { hash: replay.sceneHash } }),
  ).data;
  const rooms = scene?.rooms.map(({ id }) => id) ?? [];
  const stored = replay.steps[step - 1];
  const { visible } = replay.steps[step - 2] ?? replay.start;
  const takes = actions.find(({ name }) => name === action)?.target ?? 'none';
  const classes = [...new Set(scene?.objects.map((object) => object.class))].sort();
  const named = new Map([
    ['object', { placeholder: 'An object in view', suggestions: visible }],
    [
      'object or class',
      { placeholder: 'An object or a class', suggestions: [...visible, ...classes] },
    ],
    ['room', { placeholder: 'room', suggestions: rooms }],
  ]).get(takes);
  return (
    <>
      {design.repairs.includes('memory') && (
        <SummaryField step={step} storedSummary={storedSummary} design={design} />
      )}
      <div className="fields three">
        {design.repairs.includes('room') && (
          <SelectField
            control={control}
            name="targetRoom"
            label="Target room"
            options={[unedited(stored?.targetRoom), ...rooms.map((room) => [room, room] as const)]}
          />
        )}
        <SelectField
          control={control}
          name="action"
          label="Action"
          options={[
            unedited(stored && formatCommand(stored)),
            ...actions.map(({ name }) => [name, name] as const),
          ]}
          onChange={() => setValue('target', '')}
        />
        {takes !== 'none' && (
          <TextField
            control={control}
            name="target"
            label="Target"
            required={!!named}
            placeholder={named?.placeholder ?? takes}
            suggestions={named?.suggestions}
          />
        )}
      </div>
    </>
  );
}
