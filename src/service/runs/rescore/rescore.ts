/** A new run from an old one's actions. It is hidden until it is whole, and no write holds the lock for long. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ProvedTask } from '../../../authoring/prove-task';
import { clipped, InputError } from '../../../base/errors';
import { memo } from '../../../base/memo';
import type { EpisodeRow } from '../../../records/episode';
import { specOf, type RunRow } from '../../../records/run';
import { askedLimits, limitsUnder } from '../../../records/settings/limits';
import { Simulation } from '../../../sim/simulation';
import { Connection } from '../../../store/connection';
import { listEpisodes } from '../../../store/episodes';
import { hide, reveal } from '../../../store/hidden';
import { leaseHolders } from '../../../store/leases';
import { getEpisode } from '../../../store/lookup';
import { addNotice, listNotices } from '../../../store/notices';
import { discard } from '../../../store/removal';
import { copyFirstCalls, endCopy, inheritFrom } from '../../../store/rescored';
import { findRun } from '../../../store/runs';
import { indexEpisode } from '../../../store/search';
import { inShortWrites, type LongWork } from '../../../store/short-writes';
import { insertSteps, listSteps } from '../../../store/steps';
import { diagnoseAtEnd } from '../../episodes/at-end';
import { freezeEpisodes, frozenScene, setupOf } from '../../execution/frozen';
import { createRun, requireFreeName } from '../../execution/new-run';
import { requireSameRules } from '../../execution/rules-version';
import { goalStatusOf } from '../../execution/snapshot';
import { provedReading } from '../../tasks/prove';
import { failuresIn, selectIn, type Selection } from '../../tasks/select';
import type { Workspace } from '../../workspace/workspace';
import { shardWarnings } from '../shards';
import { judge, type Judgement } from './judge';
import { isSummary, summaryOf, type Rejudged } from './summary';

/** How long episodes are judged, outside any write, before they are stored and other requests get their turn. */
const JUDGE_FOR_MS = 40;

interface Request extends Selection {
  readonly name: string;
}

interface Case {
  readonly old: EpisodeRow;
  /** Under the old run's limits. */
  readonly task: ProvedTask;
}

type Judged = Case & { readonly judgement: Judgement };

function requireSettled(db: Connection, source: RunRow): void {
  if (source.origin !== null)
    throw new InputError(`"${source.name}" holds forks, which have no score of their own.`);
  if (leaseHolders(db, source.id).length > 0)
    throw new InputError(`"${source.name}" is still going. Rescore it once it has stopped.`);
  requireSameRules(source);
}

/** Only the tasks that the run played are proved. */
async function casesOf(
  db: Connection,
  source: RunRow,
  episodes: readonly EpisodeRow[],
  selection: Selection,
): Promise<Case[]> {
  const played = new Set(episodes.map(({ task }) => task));
  const { sources, problems } = selectIn({ db }, selection);
  const proved = await provedReading({
    sources: sources.filter(({ task }) => played.has(task.id)),
    problems,
  });
  if (proved.length === 0)
    throw new InputError(
      `"${source.name}" played none of the tasks in "${clipped(selection.tasks)}". They are matched by their ids.`,
      'tasks',
    );
  const asked = askedLimits(specOf(source));
  const underLimits = memo((each: ProvedTask): ProvedTask => ({
    ...each,
    simulation: new Simulation(each.simulation.scene, each.task, limitsUnder(asked, each.task)),
  }));
  const byId = new Map(proved.map((each) => [each.task.id, each]));
  return episodes.flatMap((old) => {
    const task = byId.get(old.task);
    return task ? { old, task: underLimits(task) } : [];
  });
}

function judged(db: Connection, { old, task }: Case): Judged {
  const played = db.read(() => ({
    episode: getEpisode(db, old.id),
    scene: frozenScene(db, old.scene),
    start: setupOf(db, old).start.state,
    steps: listSteps(db, old.id),
  }));
  return { old, task, judgement: judge(played, task.simulation) };
}

function* store(db: Connection, run: RunRow, batch: readonly Judged[]): LongWork<Rejudged[]> {
  const stored: Rejudged[] = [];
  for (const { old, task, judgement } of batch) {
    const { simulation } = task;
    const { steps, state, outcome, unscored } = judgement;
    const [id = ''] = freezeEpisodes(db, run, [task]);
    if (steps.length > 0) insertSteps(db, id, steps, goalStatusOf(simulation, state));
    copyFirstCalls(db, old.id, { id, run: run.id }, judgement.lastCallStep);
    endCopy(db, id, judgement);
    indexEpisode(db, id);
    const episode = getEpisode(db, id);
    diagnoseAtEnd(db, { episode, outcome, simulation, start: setupOf(db, episode).start, steps });
    const isChanged = episode.taskHash !== old.taskHash;
    stored.push({ task: old.task, isChanged, was: old.outcome, outcome, unscored });
    yield;
  }
  return stored;
}

async function storeAll(
  db: Connection,
  run: RunRow,
  cases: readonly Case[],
  signal: AbortSignal | undefined,
): Promise<Rejudged[]> {
  const stored: Rejudged[] = [];
  let batch: Judged[] = [];
  let due = performance.now() + JUDGE_FOR_MS;
  for (const each of cases) {
    batch.push(judged(db, each));
    if (performance.now() < due && each !== cases.at(-1)) continue;
    stored.push(...(await inShortWrites(db, store(db, run, batch))));
    await sleep(0, undefined, { signal });
    [batch, due] = [[], performance.now() + JUDGE_FOR_MS];
  }
  return stored;
}

function createHidden(db: Connection, source: RunRow, request: Request): RunRow {
  const { name, tasks, only } = request;
  const { cell: _, shards, ...spec } = specOf(source);
  const run = createRun(db, {
    name,
    spec: {
      ...spec,
      tasks,
      only,
      failuresOf: spec.failuresOf ?? failuresIn({ db }, request),
      rescoredFrom: { id: source.id, name: source.name },
    },
  });
  hide(db, run.id);
  inheritFrom(db, source.id, run.id);
  for (const { text, model } of listNotices(db, source.id))
    if (!isSummary(text)) addNotice(db, run.id, text, model);
  for (const warning of shardWarnings(shards))
    addNotice(db, run.id, `"${source.name}": ${warning}`);
  return run;
}

/** If it fails, or `signal` aborts, nothing is left of the new run. */
export async function rescoreRun(
  workspace: Workspace,
  source: RunRow,
  request: Request,
  signal?: AbortSignal,
): Promise<RunRow> {
  requireSettled(workspace.db, source);
  requireFreeName(workspace.db, request.name);
  const episodes = listEpisodes(workspace.db, source.id);
  const cases = await casesOf(workspace.db, source, episodes, request);
  const kept = new Set(cases.map(({ old }) => old));
  const leftOut = episodes.filter((episode) => !kept.has(episode));

  // A connection of its own, so that the rest of this process does not see what it has hidden.
  const db = new Connection(workspace.database, false);
  try {
    const run = db.write(() => createHidden(db, source, request));
    const stored = await storeAll(db, run, cases, signal);
    db.write(() => {
      if (!findRun(db, source.id)) throw new InputError(`"${source.name}" was removed meanwhile.`);
      addNotice(db, run.id, summaryOf(source.name, stored, leftOut));
      reveal(db);
    });
    return run;
  } catch (error) {
    // If this fails too, the next process to open the file deletes what is left.
    await inShortWrites(db, discard(db, [db.holder.id])).catch(() => undefined);
    throw error;
  } finally {
    db.close();
  }
}
