import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Recording } from '../../service/episodes/views';
import { api } from '../api/client';
import { TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { saveCanvas } from '../ui/save';
import { useDebounced } from '../ui/use-debounced';
import { drawFilmstrip } from './filmstrip';
import type { Frame } from './frames';

const MAX_STEPS = 20;

interface Props {
  readonly recording: Recording;
  readonly frames: readonly Frame[];
  readonly bookmarks: readonly number[];
  readonly player: string;
  readonly onClose: () => void;
}

export function FilmstripDialog({
  recording: { id, definition, sceneHash },
  frames,
  bookmarks,
  player,
  onClose,
}: Props): ReactNode {
  const last = frames.length - 1;
  const evenly = [
    ...new Set([0, 1, 2, 3].map((part) => Math.min(last, 1 + Math.round(((last - 1) * part) / 3)))),
  ];
  const form = useRequestForm({
    defaultValues: { steps: (bookmarks.length > 0 ? bookmarks : evenly).join(', ') },
    send: (): void => data && saveCanvas(`${definition.id} filmstrip`, data.canvas),
  });
  const text = form.watch('steps');
  const debounced = useDebounced(text, 500);
  const chosen = debounced
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => frames[Number(word)]);
  const isValid = chosen.length > 0 && chosen.length <= MAX_STEPS && !chosen.includes(undefined);
  const { data, error, isFetching } = useQuery({
    queryKey: ['filmstrip', id, debounced],
    enabled: isValid,
    gcTime: 0,
    placeholderData: keepPreviousData,
    async queryFn() {
      const title = `${[definition.id, player].filter(Boolean).join(' · ')}: ${definition.instruction}`;
      const canvas = await drawFilmstrip(
        await api.scenes.frozen({ hash: sceneHash }),
        title,
        chosen.filter((frame) => frame !== undefined),
      );
      return { canvas, preview: canvas.toDataURL('image/jpeg', 0.9) };
    },
  });
  return (
    <FormDialog
      title="Filmstrip"
      description="Each step’s action, the view after it, and the summary or thought that it was chosen on."
      look="wide"
      action="Save PNG"
      form={form}
      isDisabled={!isValid || isFetching || text !== debounced}
      error={error}
      onClose={onClose}
    >
      <TextField
        label="Steps"
        control={form.control}
        name="steps"
        hint="In the replay, B keeps a step for this list."
        error={
          isValid
            ? undefined
            : `Give up to ${MAX_STEPS} steps from 0 to ${last}, with commas between them.`
        }
      />
      {data ? (
        <img className="filmstrip" src={data.preview} alt="The filmstrip" />
      ) : (
        <p className="waiting">Drawing…</p>
      )}
    </FormDialog>
  );
}
