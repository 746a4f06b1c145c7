/** An episode as a trajectory in Harbor's Agent Trajectory Interchange Format. */
import { hash } from 'node:crypto';
import { designOf } from '../../agents/registry';
import { OUTCOME_KINDS } from '../../analysis/outcome';
import { describeSlip } from '../../analysis/stages/words';
import { sum } from '../../analysis/statistics';
import { wellFormedJson } from '../../base/objects';
import { modelOf } from '../../records/manifest';
import { specOf } from '../../records/run';
import { aidWarnings } from '../execution/unaided';
import { atifSteps, type AtifStep, type Metric, type PictureKeeper } from './atif-steps';
import type { DatasetOptions } from './requests';
import { rowsOf, type Item, type Source } from './source';

/** The latest that Phoenix reads without a warning. The next one adds only audio. */
const SCHEMA_VERSION = 'ATIF-v1.7';

const DATA_URL = /^data:(image\/(png|jpeg|webp));base64,/;

export interface TrajectoryFile {
  /** A path within the folder. */
  readonly name: string;
  readonly content: string | Buffer;
}

/** Unknown if no call was made, or if one did not say. */
function totalOf(steps: readonly AtifStep[], metric: Metric): number | undefined {
  const values = steps.flatMap(({ metrics }) => (metrics ? [metrics[metric]] : []));
  return values.length > 0 && values.every((value) => value !== undefined)
    ? sum(values)
    : undefined;
}

/** Inspect Scout shows only these, and not `extra`. */
function notesOn({ run, episode: { task, outcome, blocker, error } }: Item): string {
  return [
    `Task ${task} of the run "${run.name}". Outcome: ${outcome}.`,
    blocker && `Blocker: ${blocker.stage}. ${describeSlip(blocker)}`,
    error,
    ...aidWarnings(run),
    "No times are kept, so every step bears the run's.",
  ]
    .filter(Boolean)
    .join(' ');
}

async function trajectoryOf(item: Item, keepPicture: PictureKeeper): Promise<object | null> {
  const { run, episode } = item;
  if (episode.steps === 0 && OUTCOME_KINDS[episode.outcome] === 'unfinished') {
    item.leaveOut('unstarted');
    return null;
  }
  const spec = specOf(run);
  const { steps, tools } = await atifSteps(item, keepPicture);
  return {
    schema_version: SCHEMA_VERSION,
    session_id: episode.id,
    trajectory_id: episode.id,
    agent: {
      name: run.agent,
      version: spec.version,
      model_name: modelOf(spec) ?? undefined,
      tool_definitions: Array.isArray(tools) ? tools : undefined,
      extra: { ...spec.options, privileged: !!designOf(run).isPrivileged },
    },
    steps: steps.map((step, place) => ({ step_id: place + 1, timestamp: run.createdAt, ...step })),
    notes: notesOn(item),
    final_metrics: {
      total_prompt_tokens: totalOf(steps, 'prompt_tokens'),
      total_completion_tokens: totalOf(steps, 'completion_tokens'),
      total_cached_tokens: totalOf(steps, 'cached_tokens'),
      total_cost_usd: totalOf(steps, 'cost_usd'),
      total_steps: steps.length,
    },
    extra: { ...episode, run: run.name },
  };
}

/** A trajectory names a picture by its path, so lines hold none. */
export function atifRows(source: Source, options: DatasetOptions): AsyncGenerator<object> {
  return rowsOf(source, options, async function* (item) {
    const trajectory = await trajectoryOf(item, () => {
      item.leaveOut('unsaved_picture');
      return undefined;
    });
    if (trajectory) yield trajectory;
  });
}

async function* filesOf(item: Item): AsyncGenerator<TrajectoryFile[]> {
  const pictures = new Map<string, Buffer>();
  const trajectory = await trajectoryOf(item, (dataUrl) => {
    const [heading, mediaType, extension] = DATA_URL.exec(dataUrl) ?? [];
    if (!heading) return undefined;
    const content = Buffer.from(dataUrl.slice(heading.length), 'base64');
    const path = `pictures/${hash('sha256', content).slice(0, 32)}.${extension ?? ''}`;
    pictures.set(path, content);
    return { type: 'image', source: { media_type: mediaType, path } };
  });
  if (!trajectory) return;
  const { task, id } = item.episode;
  yield [
    ...[...pictures].map(([name, content]) => ({ name, content })),
    {
      name: `${task.slice(0, 80).replace(/[^\w~-]/g, '_')}_${id}.json`,
      content: `${wellFormedJson(trajectory)}\n`,
    },
  ];
}

export async function* atifFiles(
  source: Source,
  options: DatasetOptions,
): AsyncGenerator<TrajectoryFile> {
  for await (const files of rowsOf(source, options, filesOf)) yield* files;
}
