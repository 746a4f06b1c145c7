/** From a request to attribute a run's failures to reruns under way. */
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { InputError } from '../../base/errors';
import { storedSpec, type RunRow } from '../../records/run';
import { putAttribution } from '../../store/attributions';
import { reopenEpisodes } from '../../store/episodes';
import { leaseHolders } from '../../store/leases';
import { getRun } from '../../store/lookup';
import { updateSpec } from '../../store/runs';
import { clearPause, setCaps } from '../../store/spending';
import { whyNotExecutable } from '../execution/verify';
import { createDerivedRun } from '../forks/branch';
import { storePreflight } from '../runs/preflight';
import type { Workspace } from '../workspace/workspace';
import { casesOf } from './cases';
import type { AttributionRequest } from './requests';
import { changesEndpoint, rerunSpec } from './rerun-spec';
import { addDueReruns, rerunsRunOf } from './reruns';

/** Answers at once with the run that holds the reruns, or with nothing if there is no failure. */
export async function startAttribution(
  workspace: Workspace,
  request: AttributionRequest,
): Promise<RunRow | undefined> {
  const { db, runner } = workspace;
  const origin = getRun(db, request.run);
  const cases = await casesOf(db, origin, request);
  const [first] = cases;
  if (!first) return undefined;
  for (const { failure } of cases.filter(({ failure }) => !failure.cause)) {
    const obstacle = await yieldToEventLoop(whyNotExecutable(db, origin, failure));
    if (obstacle) throw new InputError(obstacle);
  }

  const { maxTotalTokens, maxCost } = request;
  const rerun = await rerunSpec(
    workspace,
    rerunsRunOf(db, origin) ?? origin,
    first.failure,
    request,
  );
  const spec = { ...rerun.spec, isAttribution: true };

  const addCases = (run: RunRow): RunRow => {
    for (const { failure, plan } of cases)
      putAttribution(db, {
        episode: failure.id,
        run: run.id,
        design: JSON.stringify(plan),
        cause: null,
      });
    setCaps(db, run.id, { tokenCap: maxTotalTokens, costCap: maxCost });
    addDueReruns(db, run);
    return run;
  };
  const open = (): RunRow => {
    const stored = rerunsRunOf(db, origin);
    if (stored && leaseHolders(db, stored.id).length > 0)
      throw new InputError(`The failures of "${origin.name}" are being attributed already.`);
    const run = stored
      ? { ...stored, config: storedSpec(spec) }
      : createDerivedRun(db, origin, { home: origin.id, word: 'attribution', spec });
    updateSpec(db, run);
    reopenEpisodes(db, run.id);
    clearPause(db, run.id);
    storePreflight(db, run.id, rerun.checked);
    addCases(run);
    return run;
  };
  // Reruns that are under way take the new failures up in their turn.
  const joined = db.write(() => {
    const going = rerunsRunOf(db, origin);
    if (!going || leaseHolders(db, going.id).length === 0) return undefined;
    if (changesEndpoint(request))
      throw new InputError(
        `The failures of "${origin.name}" are being attributed already. Pause that before you change its settings.`,
      );
    return addCases(going);
  });
  return joined ?? (await runner.execute([{ spec, open }]))[0];
}
