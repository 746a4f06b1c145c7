import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Replay } from '../../service/episodes/views';
import type { ForkChanges } from '../../service/forks/requests';
import { formatCommand } from '../../sim/actions/command';
import { queries } from '../api/client';
import { TextField } from '../ui/controlled-fields';
import { Field } from '../ui/field';
import { Select } from '../ui/select';

interface Props {
  readonly replay: Replay;
  readonly step: number;
  readonly agent: string;
  readonly value: ForkChanges;
  readonly onChange: (value: ForkChanges) => void;
}

/** What replaces the probes' answers at the fork's first step. */
export function StepEdits({ replay, step, agent, value, onChange }: Props): ReactNode {
  const actions = useQuery(queries.hand.actions.queryOptions()).data ?? [];
  const scene = useQuery(
    queries.scenes.frozen.queryOptions({ input: { hash: replay.sceneHash } }),
  ).data;
  const rooms = scene?.rooms.map(({ id }) => id) ?? [];
  const stored = replay.steps[step - 1];
  const { visible } = replay.steps[step - 2] ?? replay.start;
  const takes = actions.find(({ name }) => name === value.action)?.target ?? 'none';
  const left = (was: string | null | undefined): [string, string] => [
    '',
    was ? `Its own (was ${was})` : 'Its own',
  ];
  return (
    <>
      {agent === 'llm' && (
        <Field
          label="Historical Summary"
          hint="Edit it, and the planner gets yours at this step. Memory goes on from it."
        >
          {(id) => (
            <textarea
              id={id}
              rows={3}
              value={value.summary ?? stored?.summary ?? ''}
              onChange={({ target }) =>
                onChange({
                  ...value,
                  summary: target.value === stored?.summary ? undefined : target.value,
                })
              }
            />
          )}
        </Field>
      )}
      <div className="fields three">
        {['llm', 'symbolic'].includes(agent) && (
          <Field label="Target room">
            {(id) => (
              <Select
                id={id}
                options={[left(stored?.targetRoom), ...rooms.map((room) => [room, room] as const)]}
                value={value.targetRoom ?? ''}
                onChange={(room) => onChange({ ...value, targetRoom: room || undefined })}
              />
            )}
          </Field>
        )}
        <Field label="Action">
          {(id) => (
            <Select
              id={id}
              options={[
                left(stored && formatCommand(stored)),
                ...actions.map(({ name }) => [name, name] as const),
              ]}
              value={value.action ?? ''}
              onChange={(action) =>
                onChange({ ...value, action: action || undefined, target: undefined })
              }
            />
          )}
        </Field>
        {takes !== 'none' && (
          <TextField
            label="Target"
            required={takes === 'object' || takes === 'room'}
            placeholder={takes === 'object' ? 'An object in view' : takes}
            options={takes === 'object' ? visible : takes === 'room' ? rooms : undefined}
            value={value.target?.toString()}
            onChange={(target) => onChange({ ...value, target })}
          />
        )}
      </div>
    </>
  );
}
