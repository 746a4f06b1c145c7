/** `export` as a film or a filmstrip. */
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Option } from 'commander';
import {
  FILM_FORMATS,
  readSteps,
  sideTitle,
  usualCamera,
  usualSteps,
  type FilmFormat,
} from '../../analysis/film';
import { isFailure } from '../../analysis/outcome';
import { CAMERA_MODES } from '../../base/camera-modes';
import { InputError } from '../../base/errors';
import { issuesOf } from '../../service/api/issues';
import type { Replay } from '../../service/episodes/views';
import type { Film, FilmSide } from '../../service/pictures/film';
import { EPISODE_HELP } from '../arguments';
import { interruption, type Context } from '../context';
import { showShare } from '../progress';
import { saveFile } from '../save';
import { requireNewFile } from '../task-file';

export interface FilmFlags {
  readonly episode?: string;
  readonly beside?: string;
  readonly steps?: string;
  readonly camera?: Film['camera'];
}

interface FilmRequest extends FilmFlags {
  readonly runs: readonly string[];
  readonly format: FilmFormat;
}

export const FILM_OPTIONS = [
  new Option('--episode <episode>', `for mp4, gif and png: ${EPISODE_HELP}, or a task of the run`),
  new Option('--beside <episode>', 'another episode of its task, to show side by side'),
  new Option(
    '--steps <steps>',
    'steps and ranges to show, such as 0,5-12 (default: all, or four for png)',
  ),
  new Option('--camera <camera>', 'the view to show (default: follow, or eye for png)').choices(
    CAMERA_MODES,
  ),
];

/** A task's id means its first episode in the run. */
async function replayIn({ api }: Context, run: string, reference: string): Promise<Replay> {
  const ofTask = (await api.episodes.list({ run })).find(({ task }) => task === reference);
  const replay = await api.episodes.replay({ episode: ofTask?.id ?? reference });
  const { id, name } = await api.runs.get({ run });
  if (id !== replay.run && id !== replay.fork?.home)
    throw new InputError(`The episode "${reference}" is not in ${name}.`, 'episode');
  return replay;
}

async function replaysOf(
  context: Context,
  { runs, episode, beside }: FilmRequest,
): Promise<[Replay, ...Replay[]]> {
  const { replay } = context.api.episodes;
  if (!episode) throw new InputError('Say which episode to show, with --episode.');
  if (runs.length > 2)
    throw new InputError('A film shows one episode or two, so name no more runs.');
  const [run, otherRun] = runs;
  const first = await (run ? replayIn(context, run, episode) : replay({ episode }));
  const second = otherRun
    ? await replayIn(context, otherRun, beside ?? first.task)
    : beside && (await replay({ episode: beside }));
  if (!second) return [first];
  if (second.taskHash !== first.taskHash)
    throw new InputError('Only episodes of the same task, in the same scene, can be side by side.');
  return [first, second];
}

async function sideOf({ api }: Context, replay: Replay, isPaired: boolean): Promise<FilmSide> {
  const { id, goal, start, steps, outcome } = replay;
  // The task of an older engine may have no diagnosis, and still replays.
  const diagnosis = isFailure(outcome)
    ? await api.diagnosis.get({ episode: id }).catch((error: unknown) => {
        if (issuesOf(error).length === 0) throw error;
      })
    : undefined;
  const { agent } = await api.runs.get({ run: replay.run });
  const player = isPaired ? sideTitle(replay) : [...new Set([agent, replay.player])].join(' · ');
  return { id, goal, start, steps, outcome, player, blocker: diagnosis?.blocker ?? null };
}

async function filmOf(context: Context, request: FilmRequest): Promise<Film> {
  const { format, camera = usualCamera(format) } = request;
  const replays = await replaysOf(context, request);
  const [{ definition, sceneHash }] = replays;
  const sides = await Promise.all(replays.map((each) => sideOf(context, each, replays.length > 1)));
  const last = Math.max(...sides.map(({ steps }) => steps.length));
  const blockers = sides.flatMap(({ blocker }) => blocker?.step ?? []);
  return {
    format,
    camera,
    sides,
    task: definition,
    steps: readSteps(request.steps ?? usualSteps(format, last, blockers), format, last),
    scene: await context.api.scenes.frozen({ hash: sceneHash }),
  };
}

export async function writeFilm(
  context: Context,
  request: FilmRequest,
  out: string,
): Promise<void> {
  const named = FILM_FORMATS.find((format) => out.toLowerCase().endsWith(`.${format}`));
  if (named && named !== request.format)
    throw new InputError(`The name ends in .${named}, but the format is ${request.format}.`, 'out');
  if (out !== '-') requireNewFile(out);
  const film = await filmOf(context, request);
  const stop = new AbortController();
  void interruption().then(() => stop.abort(new Error('Cancelled. Nothing was written.')));
  const { shootFilm } = await import('../../service/pictures/camera');
  const progress = showShare();
  const bytes = await shootFilm(film, progress.update, stop.signal).finally(progress.stop);
  if (out === '-') return pipeline(Readable.from(bytes), process.stdout, { end: false });
  await saveFile(Readable.from(bytes), out, stop.signal);
  const { format, steps, sides } = film;
  context.answer(
    { file: out, format, episodes: sides.map(({ id }) => id), steps },
    () => `Written to ${out}.`,
  );
}
