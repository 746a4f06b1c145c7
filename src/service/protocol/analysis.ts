/** What an outside agent's author may ask of a run, in any language. None of it speaks of an episode that has no score. */
import { z } from 'zod';
import { isPlayedByProtocol } from '../../agents/registry';
import { describeEffect } from '../../analysis/aids/words';
import { describeEstimate } from '../../analysis/attribution/words';
import { isScored } from '../../analysis/outcome';
import { describeSlip } from '../../analysis/stages/words';
import { InputError } from '../../base/errors';
import type { RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { findRun } from '../../store/runs';
import { listSteps } from '../../store/steps';
import { estimateAids } from '../aids/estimate';
import { startAids } from '../aids/launch';
import { aidReport } from '../aids/report';
import { aidChoiceSchema } from '../aids/requests';
import { listedEpisodes, stagedEpisodes } from '../episodes/stages';
import { compareFindings, findingsIn } from '../findings/read';
import type { Workspace } from '../workspace/workspace';
import { readField, type Reply, type Request } from './messages';
import { resultsOf } from './results';

const STEP_FIELDS = [
  'action',
  'target',
  'ok',
  'reason',
  'message',
  'room',
  'met',
  'summary',
  'thought',
  'tokens',
] as const;

function whereIn(request: Request): string | undefined {
  return readField(request, 'where', z.string());
}

/** A query selects among the scored episodes alone, since one on an open episode's progress would give its goal away. */
export async function resultsReply(db: Connection, name: string, request: Request): Promise<Reply> {
  const [run, where] = [findRun(db, name), whereIn(request)];
  const chosen = run && where ? await stagedEpisodes(db, run, where) : undefined;
  return { ...resultsOf(db, name, chosen && new Set(chosen.map(({ id }) => id))) };
}

export async function diagnoseReply(db: Connection, run: RunRow, request: Request): Promise<Reply> {
  const episodes = await listedEpisodes(db, run, whereIn(request));
  const failures = episodes.flatMap((episode) => {
    const { id, task, repeat, tier, instruction, outcome, steps } = episode;
    const { blocker, unmet, suggestions, family, level, pair } = episode;
    if (!blocker) return [];
    const diagnosis = { blocker: { ...blocker, text: describeSlip(blocker) }, unmet, suggestions };
    const result = { id, task, repeat, tier, instruction, outcome, steps };
    return { ...result, ...diagnosis, family, level, pair };
  });
  return { failures };
}

export async function findingsReply(db: Connection, run: RunRow, request: Request): Promise<Reply> {
  const [against, where] = [readField(request, 'against', z.string()), whereIn(request)];
  return {
    findings: await (against === undefined
      ? findingsIn(db, run.id, where)
      : compareFindings(db, run.id, against, where)),
  };
}

export async function stepsReply(db: Connection, run: RunRow, request: Request): Promise<Reply> {
  const episodes = (await listedEpisodes(db, run, whereIn(request))).filter(({ outcome }) =>
    isScored(outcome),
  );
  const steps = episodes.flatMap(({ id: episode, task, repeat, blocker }) =>
    listSteps(db, episode).map((step) => ({
      episode,
      task,
      repeat,
      step: step.index,
      ...Object.fromEntries(STEP_FIELDS.map((field) => [field, step[field] ?? null])),
      isBlocker: step.index === blocker?.step,
    })),
  );
  return { steps };
}

/** Asked again once the waiting episodes are played, it gives their results. */
export async function aidsReply(
  workspace: Workspace,
  run: RunRow,
  request: Request,
): Promise<Reply> {
  if (!isPlayedByProtocol(run))
    throw new InputError(
      `The workbench played "${run.name}", so it plays the reruns too. Use "prism attribute --aids".`,
    );
  const { aids, finding, episodes, repeats } = aidChoiceSchema.shape;
  const choice = {
    run: run.id,
    aids: readField(request, 'aids', aids) ?? aids.parse(['all']),
    finding: readField(request, 'finding', finding),
    episodes: readField(request, 'episodes', episodes),
    repeats: readField(request, 'repeats', repeats) ?? 1,
  };
  const estimate = await estimateAids(workspace.db, choice);
  const cost = { ...estimate, text: describeEstimate(estimate) };
  if (readField(request, 'dryRun', z.boolean())) return { estimate: cost };
  const { waiting } = await startAids(workspace, choice);
  const { overall, findings } = await aidReport(workspace.db, run, choice.finding);
  const worded = (effects: typeof overall): object[] =>
    effects.map((effect) => ({ ...effect, text: describeEffect(effect) }));
  return {
    estimate: cost,
    waiting,
    overall: worded(overall),
    findings: findings.map((each) => ({ ...each, aids: worded(each.aids) })),
  };
}
