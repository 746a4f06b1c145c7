import { useMutation, useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { FAILURE_MODE_GUIDE, FAILURE_MODES, type FailureMode } from '../../analysis/failure-modes';
import type { Label, Replay } from '../../service/views';
import { queries } from '../api/client';
import { modeColour } from '../parts/colours';
import { Dot } from '../parts/marks';
import { Problem } from '../parts/notices';

interface RowProps {
  readonly label: Label;
  readonly onSeek: (index: number) => void;
  readonly onNote: (note: string) => void;
  readonly onRemove: () => void;
}

function LabelRow({
  label: { mode, step, note, author },
  onSeek,
  onNote,
  onRemove,
}: RowProps): ReactNode {
  const { name } = FAILURE_MODE_GUIDE[mode];
  return (
    <li className="line">
      <Dot colour={modeColour(mode)} />
      <button type="button" title={`By ${author}`} onClick={() => onSeek(step ?? 0)}>
        {name} <span className="muted">{step === null ? 'overall' : `at ${step}`}</span>
      </button>
      <input
        key={note}
        aria-label={`Note on ${name}`}
        placeholder="Add a note"
        title={note ?? undefined}
        defaultValue={note ?? ''}
        onBlur={({ target }) => {
          if (target.value !== (note ?? '')) onNote(target.value);
        }}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter' || key === 'Escape') currentTarget.blur();
        }}
      />
      <button
        type="button"
        className="button quiet"
        aria-label={`Remove ${name}`}
        title="Remove this label"
        onClick={onRemove}
      >
        <X />
      </button>
    </li>
  );
}

interface Props {
  readonly replay: Replay;
  readonly step: number;
  readonly isDisabled: boolean;
  readonly onSeek: (index: number) => void;
}

export function LabelBar({
  replay: { id: episode, labels },
  step,
  isDisabled,
  onSeek,
}: Props): ReactNode {
  const author = useQuery(queries.workspace.describe.queryOptions()).data?.author;
  const add = useMutation(queries.labels.add.mutationOptions());
  const remove = useMutation(queries.labels.remove.mutationOptions());
  const labelHere = (mode: FailureMode): Label | undefined =>
    labels.find(
      (label) => label.mode === mode && (label.step ?? 0) === step && label.author === author,
    );

  /** A second press takes the label off again, unless that would lose a note. */
  function toggle(mode: FailureMode | undefined): void {
    if (!mode || isDisabled) return;
    const label = labelHere(mode);
    if (!label) add.mutate({ episode, mode, step: step > 0 ? step : undefined });
    else if (!label.note) remove.mutate({ label: label.id });
  }
  useHotkeys(
    '1, 2, 3',
    ({ repeat }, { keys }) => {
      if (!repeat) toggle(FAILURE_MODES[Number(keys?.[0]) - 1]);
    },
    { enableOnFormTags: ['slider'] },
  );

  return (
    <section className="label-bar" aria-label="Labels">
      <h3>
        Label <small>{step === 0 ? 'the episode as a whole' : `at step ${step}`}</small>
      </h3>
      <div className="modes">
        {FAILURE_MODES.map((mode, index) => (
          <button
            key={mode}
            type="button"
            title={FAILURE_MODE_GUIDE[mode].definition}
            aria-pressed={!!labelHere(mode)}
            style={{ color: modeColour(mode) }}
            onClick={() => toggle(mode)}
          >
            <kbd>{index + 1}</kbd>
            <span>{FAILURE_MODE_GUIDE[mode].name}</span>
          </button>
        ))}
      </div>
      <Problem error={add.error ?? remove.error} />
      <ul>
        {labels.map((label) => (
          <LabelRow
            key={label.id}
            label={label}
            onSeek={onSeek}
            onNote={(note) =>
              add.mutate({
                episode,
                mode: label.mode,
                step: label.step ?? undefined,
                author: label.author,
                note,
              })
            }
            onRemove={() => remove.mutate({ label: label.id })}
          />
        ))}
      </ul>
    </section>
  );
}
