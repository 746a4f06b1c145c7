import { designOf, isPlayedByProtocol } from '../../agents/registry';
import { compare } from '../../analysis/comparison';
import { FAILURE_MODES, modesOf } from '../../analysis/failure-modes';
import { flipsOf } from '../../analysis/flips';
import { gateOf } from '../../analysis/gate';
import { rerunWarnings, selectionBias } from '../../analysis/rerun-words';
import { manifestOf, modelOf, warningsOf } from '../../records/manifest';
import { adaptiveOf, rescoredFrom, specOf, type RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { hasPausedEpisodes, listEpisodes } from '../../store/episodes';
import { listLabels } from '../../store/labels';
import { isQueued, leaseHolders } from '../../store/leases';
import { noticesWithLook } from '../../store/looks';
import { getRun } from '../../store/lookup';
import { withForks } from '../../store/runs';
import { promptCacheUseOf, spendingOf } from '../../store/spending';
import { listWaits } from '../../store/waits';
import { untrustedReach } from '../execution/trust';
import { adaptiveWarnings, hasDueRound } from '../horizon/rounds';
import type { Workspace } from '../workspace/workspace';
import { storeDigests, tallyOf } from './digests';
import { rerunOf } from './rerun';
import { partialShards, shardWarnings } from './shards';
import type { ComparisonView, RunView } from './views';

/** Of a run and those that hold its forks, the ids of the ones that are being executed. */
export function playingIn(db: Connection, run: string): string[] {
  return withForks(db, [run]).filter((id) => leaseHolders(db, id).length > 0);
}

export function runView(db: Connection, run: RunRow): RunView {
  const spec = specOf(run);
  const labelled = new Map<string, number>(FAILURE_MODES.map((mode) => [mode, 0]));
  for (const mode of [
    ...Map.groupBy(listLabels(db, run.id), ({ episode }) => episode).values(),
  ].flatMap(modesOf))
    labelled.set(mode, (labelled.get(mode) ?? 0) + 1);
  const notices = noticesWithLook(db, run);
  const { pause, ...spent } = spendingOf(db, run.id);
  const tally = tallyOf(db, run);
  const { unfinished, errors } = tally.report.overall;
  const canResume =
    (unfinished + errors > 0 || hasDueRound(db, run)) &&
    !rescoredFrom(run) &&
    (!isPlayedByProtocol(run) || hasPausedEpisodes(db, run.id));
  const adaptive = adaptiveOf(run);
  const rerun = rerunOf(db, run);
  const playing = playingIn(db, run.id);
  const isRunning = playing.includes(run.id);

  return {
    id: run.id,
    name: run.name,
    agent: run.agent,
    model: modelOf(spec),
    preset: spec.options.preset ?? null,
    study: run.study,
    privileged: !!designOf(run).isPrivileged,
    sample: run.sample === 1,
    note: run.note,
    createdAt: run.createdAt,
    status: isRunning ? 'running' : canResume ? 'unfinished' : 'finished',
    isQueued: isRunning && isQueued(db, run.id),
    isForking: playing.some((id) => id !== run.id),
    ...tally,
    ...(adaptive &&
      (isRunning || canResume) && {
        progress: (tally.progress * tally.total) / (adaptive.families.length * adaptive.budget),
      }),
    manifest: manifestOf(run, notices),
    pause: canResume ? pause : null,
    waits: playing.flatMap((id) => listWaits(db, id)),
    lockedSince: playing.length > 0 ? db.lockedSince : null,
    spent,
    promptCache: promptCacheUseOf(db, run.id),
    shards: partialShards(spec.shards),
    warnings: [
      ...shardWarnings(spec.shards),
      ...adaptiveWarnings(run),
      ...rerunWarnings(rerun),
      ...warningsOf(notices),
    ],
    rerun,
    rescoredFrom: rescoredFrom(run) ?? null,
    untrusted: untrustedReach(db, run),
    labelled: Object.fromEntries(labelled),
  };
}

export function comparisonView(
  db: Connection,
  first: RunRow,
  second: RunRow,
  failIfWorse?: number,
): ComparisonView {
  const [a, b] = [runView(db, first), runView(db, second)];
  const differences = Object.keys({ ...a.manifest, ...b.manifest })
    .map((key) => ({ key, a: String(a.manifest[key] ?? '–'), b: String(b.manifest[key] ?? '–') }))
    .filter((row) => row.a !== row.b);
  const comparison = compare(listEpisodes(db, first.id), listEpisodes(db, second.id));
  return {
    ...comparison,
    a,
    b,
    differences,
    flipped: flipsOf(comparison.tasks),
    bias: selectionBias(a, b),
    gate:
      failIfWorse === undefined
        ? null
        : gateOf(comparison, { ...b, isOpenEnded: isPlayedByProtocol(b) && !b.rerun }, failIfWorse),
  };
}

/** By its name or id, with its figures brought up to date. */
export function readRun(workspace: Workspace, reference: string): RunView {
  storeDigests(workspace.db, [getRun(workspace.db, reference)]);
  return workspace.read((db) => runView(db, getRun(db, reference)));
}

export function readRuns(workspace: Workspace, runs: readonly RunRow[]): RunView[] {
  return runs.map(({ id }) => readRun(workspace, id));
}
