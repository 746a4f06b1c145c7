import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { readSteps, usualCamera, usualSteps, type FilmFormat } from '../../../analysis/film';
import { messageOf } from '../../../base/errors';
import type { Recording } from '../../../service/episodes/views';
import type { Film, FilmSide } from '../../../service/pictures/film';
import { api } from '../../api/client';
import { SelectField, TextField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form-dialog';
import { useRequestForm } from '../../ui/form/use-request-form';
import { save, saveCanvas } from '../../ui/save';
import { useDebounced } from '../../ui/use-debounced';
import { CAMERA_OPTIONS } from '../../viewport/camera-switch';
import type { CameraMode } from '../../viewport/render-state';
import './film.css';

const FORMAT_OPTIONS: readonly (readonly [FilmFormat, string])[] = [
  ['mp4', 'MP4, for a talk'],
  ['gif', 'GIF, for a bug report'],
  ['png', 'Filmstrip, for a paper'],
];

interface Choice {
  readonly format: FilmFormat;
  readonly steps: string;
  readonly camera: CameraMode;
}

interface Props {
  readonly recording: Pick<Recording, 'definition' | 'sceneHash'>;
  readonly sides: readonly FilmSide[];
  /** The steps that were kept for a filmstrip. */
  readonly bookmarks?: readonly number[];
  readonly onClose: () => void;
}

/** Lets the page paint and take clicks. A timer would crawl while the window is hidden. */
async function pause(signal: AbortSignal): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

export function FilmDialog({
  recording: { definition, sceneHash },
  sides,
  bookmarks = [],
  onClose,
}: Props): ReactNode {
  const last = Math.max(...sides.map(({ steps }) => steps.length));
  const blockers = sides.flatMap(({ blocker }) => blocker?.step ?? []);
  const usualChoice = (format: FilmFormat): Choice => ({
    format,
    steps:
      format === 'png' && bookmarks.length > 0
        ? bookmarks.join(', ')
        : usualSteps(format, last, blockers),
    camera: usualCamera(format),
  });
  const filmOf = async ({ format, steps, camera }: Choice): Promise<Film> => ({
    format,
    camera,
    sides,
    task: definition,
    steps: readSteps(steps, format, last),
    scene: await api.scenes.frozen({ hash: sceneHash }),
  });
  function faultIn({ steps, format }: Choice): string | undefined {
    try {
      readSteps(steps, format, last);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  const [progress, setProgress] = useState(0);
  const form = useRequestForm({
    defaultValues: usualChoice(bookmarks.length > 0 ? 'png' : 'mp4'),
    onSuccess: onClose,
    async send(values, signal): Promise<void> {
      if (values.format === 'png') {
        if (preview.data) saveCanvas(`${definition.id} filmstrip`, preview.data.canvas);
        return;
      }
      setProgress(0);
      const { makeFilm } = await import('./make-film');
      const file = await makeFilm(await filmOf(values), (share) => {
        setProgress(share);
        return pause(signal);
      });
      await pause(signal);
      save(definition.id, values.format, file);
    },
  });
  const choice = form.watch();
  const settled = { ...choice, steps: useDebounced(choice.steps, 500) };
  const isSettled = settled.steps === choice.steps;
  const fault = faultIn(choice);
  const preview = useQuery({
    queryKey: ['film', sides.map(({ id, player }) => [id, player]), blockers, settled],
    enabled: isSettled && !fault && !form.isPending,
    gcTime: 0,
    placeholderData: keepPreviousData,
    async queryFn({ signal }) {
      const { previewOf } = await import('./make-film');
      const canvas = await previewOf(await filmOf(settled), () => pause(signal));
      return { canvas, address: canvas.toDataURL('image/jpeg', 0.9) };
    },
  });

  const isStrip = choice.format === 'png';
  // The two kinds of film share their steps and camera. A filmstrip has its own.
  function changeFormat(): void {
    const format = form.getValues('format');
    if (isStrip || format === 'png') form.reset(usualChoice(format));
  }
  return (
    <FormDialog
      title="Film or filmstrip"
      description="With the instruction, each action and what it was chosen on, the floor plan and the blocker."
      look="wide"
      action={`Save ${choice.format.toUpperCase()}`}
      form={form}
      isDisabled={!!fault || (isStrip && (!isSettled || !preview.data || preview.isFetching))}
      error={preview.error}
      aside={
        form.isPending &&
        !isStrip && (
          <span className="line film-progress">
            <progress value={progress} aria-label="Progress of the film" />
            <span className="muted">{Math.floor(progress * 100)}%</span>
          </span>
        )
      }
      onClose={onClose}
    >
      <div className="fields three" inert={form.isPending}>
        <SelectField
          label="Format"
          control={form.control}
          name="format"
          options={FORMAT_OPTIONS}
          onChange={changeFormat}
        />
        <SelectField label="Camera" control={form.control} name="camera" options={CAMERA_OPTIONS} />
        <TextField
          label="Steps"
          control={form.control}
          name="steps"
          hint="Such as 0, 5-12."
          error={isSettled ? fault : undefined}
        />
      </div>
      <div className="film-preview">
        {preview.data ? (
          <img src={preview.data.address} alt={isStrip ? 'The filmstrip' : 'A frame of the film'} />
        ) : (
          !fault && !preview.error && <p className="waiting">Drawing…</p>
        )}
      </div>
    </FormDialog>
  );
}
