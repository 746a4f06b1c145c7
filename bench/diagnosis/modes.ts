/** Suggested modes against injected faults, and against a model's reading of the recorded sample. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { suggest } from '../../src/analysis/diagnosis/suggest';
import { FAILURE_MODES } from '../../src/analysis/failure-modes';
import { mean } from '../../src/analysis/statistics';
import { played } from '../../src/analysis/testing/played';
import type { ProvedTask } from '../../src/authoring/prove-task';
import { formatNumber, formatRate } from '../../src/base/format';
import { table } from '../../src/cli/output';
import { openService } from '../../src/service/service';
import { unpackRecordings } from '../../src/service/startup/samples';
import type { FaultSet } from './fault';
import sampleLabels from './sample-labels.json';

const ANSWERS = [...FAILURE_MODES, 'none'];
const TOLERANCE = 2;

interface Answer {
  readonly mode: string;
  readonly step: number | null;
}

interface Marked {
  readonly truth: Answer;
  readonly suggested: Answer | undefined;
}

export interface ModeScore {
  readonly episodes: number;
  readonly macroF1: number;
  /** Of all the episodes that have an onset: a wrong mode is a miss. */
  readonly onset: number;
  readonly marked: readonly Marked[];
}

function count(marked: readonly Marked[], truth: string | null, suggested: string | null): number {
  return marked.filter(
    (each) =>
      (truth ?? each.truth.mode) === each.truth.mode &&
      (suggested ?? each.suggested?.mode) === each.suggested?.mode,
  ).length;
}

function f1(marked: readonly Marked[], mode: string): number {
  return (2 * count(marked, mode, mode)) / (count(marked, mode, null) + count(marked, null, mode));
}

function scoreOf(marked: readonly Marked[]): ModeScore {
  const timely = marked.flatMap(({ truth, suggested }) =>
    truth.step === null
      ? []
      : Number(
          suggested?.mode === truth.mode &&
            Math.abs((suggested.step ?? Infinity) - truth.step) <= TOLERANCE,
        ),
  );
  const scores = ANSWERS.map((mode) => f1(marked, mode)).filter((score) => !Number.isNaN(score));
  return { episodes: marked.length, macroF1: mean(scores) ?? 0, onset: mean(timely) ?? 0, marked };
}

export function scoreFaults(
  faults: FaultSet,
  tasks: readonly ProvedTask[],
  size: number,
  seed: number,
): ModeScore {
  const marked: Marked[] = [];
  for (const { task, commands, mode, onset } of faults(tasks, size, seed))
    marked.push({
      truth: { mode, step: onset },
      suggested: suggest(played(task.simulation, commands, { hasSight: false }))[0],
    });
  return scoreOf(marked);
}

export async function scoreSample(): Promise<ModeScore> {
  const folder = mkdtempSync(join(tmpdir(), 'prism-'));
  const { api, workspace } = await openService({
    database: join(folder, 'prism.db'),
    create: true,
    onFault: console.error,
  });
  try {
    unpackRecordings(workspace.db);
    const marked: Marked[] = [];
    for (const { episode, mode, onset } of sampleLabels) {
      const [suggested] = (await api.diagnosis.get({ episode })).suggestions;
      marked.push({ truth: { mode, step: onset }, suggested });
    }
    return scoreOf(marked);
  } finally {
    await workspace.close();
    rmSync(folder, { recursive: true });
  }
}

export function modeScoreText({ episodes, macroF1, onset, marked }: ModeScore): string {
  const confusion = table(ANSWERS, [
    { title: 'Labelled \\ suggested', value: String },
    ...ANSWERS.map((suggested) => ({
      title: suggested.replace(/^.*_/, ''),
      value: (truth: string) => String(count(marked, truth, suggested)),
      align: 'right' as const,
    })),
    { title: 'F1', value: (mode) => formatNumber(f1(marked, mode) || null, 3), align: 'right' },
  ]);
  return `${episodes} episodes: macro F1 ${formatNumber(macroF1, 3)}, onset within ${TOLERANCE} steps for ${formatRate(onset)}\n${confusion}`;
}
