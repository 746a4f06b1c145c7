/** From a request to attribute a run's failures to their cost, and to reruns under way. */
import { setImmediate as breathe } from 'node:timers/promises';
import type { Price } from '../../agents/model/endpoint';
import { plannerInputs, type AgentChoice } from '../../agents/player';
import { armsOf, type Design } from '../../analysis/attribution/arms';
import { stepsAhead } from '../../analysis/attribution/schedule';
import type { AttributionEstimate } from '../../analysis/attribution/words';
import { isFailure } from '../../analysis/outcome';
import { sum, type Interval } from '../../analysis/statistics';
import { InputError } from '../../sim/faults';
import { findAttribution, putAttribution } from '../../store/attributions';
import type { Connection } from '../../store/connection';
import { listEpisodes, reopenEpisodes, type EpisodeRow } from '../../store/episodes';
import { leaseHolders } from '../../store/leases';
import { runsFrom, updateConfig, type RunRow } from '../../store/runs';
import { clearPause, setCaps } from '../../store/spending';
import { storedTrace } from '../diagnosis/stored-trace';
import { givenIn } from '../experiments/overlay';
import { storeFindings } from '../experiments/preflight';
import { createDerivedRun } from '../forks/branch';
import type { AttributionRequest } from '../forks/requests';
import { cast } from '../forks/settings';
import { configOf, EXTERNAL, HUMAN, requireSameRules } from '../frozen';
import { getEpisode, getRun } from '../lookup';
import { whyNotExecutable } from '../verify';
import type { Workspace } from '../workspace';
import { designOf } from './design';
import { advanceAttributions, rerunsOf, storedDesign } from './reruns';
import { attributionView } from './views';

interface Case {
  readonly failure: EpisodeRow;
  readonly design: Design;
}

/** The run that holds the reruns of this one's failures. */
export function rerunsRunOf(db: Connection, run: RunRow): RunRow | undefined {
  return runsFrom(db, run.id).find((each) => configOf(each).isAttribution);
}

/** The agent, or why its failures cannot be attributed. */
function probedAgent(run: RunRow): AgentChoice | string {
  const config = configOf(run);
  if (run.origin !== null)
    return 'A fork is not attributed. Attribute the episode that it came from.';
  if (config.agent !== EXTERNAL && config.agent !== HUMAN && plannerInputs(config)) return config;
  const who =
    { [HUMAN]: 'A person', [EXTERNAL]: 'An outside agent' }[run.agent] ?? `The ${run.agent} agent`;
  return `${who} played "${run.name}", so there is no probe to repair.`;
}

export function whyNotAttributable(run: RunRow): string | null {
  const found = probedAgent(run);
  return typeof found === 'string' ? found : null;
}

function requireProbes(run: RunRow): AgentChoice {
  const found = probedAgent(run);
  if (typeof found === 'string') throw new InputError(found);
  return found;
}

function failuresOf(
  db: Connection,
  run: RunRow,
  named: readonly string[] | undefined,
): EpisodeRow[] {
  const failures = listEpisodes(db, run.id).filter(({ outcome }) => isFailure(outcome));
  const ids = named?.map((reference) => {
    const { id, task } = getEpisode(db, reference);
    if (failures.some((failure) => failure.id === id)) return id;
    throw new InputError(`That episode of ${task} is no failure of "${run.name}".`, 'episodes');
  });
  // Reruns that were left unfinished go on with these, and so are part of the cost.
  const isUnfinished = (id: string): boolean => {
    const stored = findAttribution(db, id);
    return !!stored && !attributionView(db, stored).isFinished;
  };
  return failures.filter(({ id }) => !ids || ids.includes(id) || isUnfinished(id));
}

/** A failure that has reruns keeps them, and gets more if more are asked for. */
async function casesOf(db: Connection, run: RunRow, request: AttributionRequest): Promise<Case[]> {
  const choice = requireProbes(run);
  requireSameRules(run);
  const terms = { repeats: request.repeats, findsStep: request.decisiveStep };
  const cases: Case[] = [];
  for (const failure of failuresOf(db, run, request.episodes)) {
    const stored = findAttribution(db, failure.id);
    const design = stored
      ? storedDesign(stored)
      : designOf(storedTrace(db, run, failure), choice, terms);
    if (request.episodes?.every((reference) => !failure.id.startsWith(reference))) {
      cases.push({ failure, design });
      continue;
    }
    const repeats = design.isExact ? 1 : Math.max(design.repeats, terms.repeats);
    cases.push({
      failure,
      design: { ...design, repeats, findsStep: design.findsStep || terms.findsStep },
    });
    await breathe();
  }
  return cases;
}

/** It calls no model: a step is taken to cost what the failures' own steps did. */
export async function estimateAttribution(
  db: Connection,
  request: AttributionRequest,
): Promise<AttributionEstimate> {
  const run = getRun(db, request.run);
  const { maxSteps } = configOf(run).limits;
  const cases = await casesOf(db, run, request);
  const ahead = cases.map(({ failure, design }) =>
    stepsAhead(design, rerunsOf(db, failure.id), { ...failure, maxSteps }),
  );
  const steps: Interval = [sum(ahead.map(([low]) => low)), sum(ahead.map(([, high]) => high))];
  const outlay = (field: 'tokens' | 'cost'): Interval | null => {
    const known = cases.map(({ failure }) => failure).filter((each) => each[field] !== null);
    const taken = sum(known.map((each) => each.steps));
    const rate = sum(known.map((each) => each[field] ?? 0)) / taken;
    return taken > 0 ? [steps[0] * rate, steps[1] * rate] : null;
  };
  return {
    failures: cases.length,
    withoutReruns: cases.filter(({ design }) => armsOf(design).length === 0).length,
    reruns: sum(cases.map(({ design }) => armsOf(design).length * design.repeats)),
    steps,
    tokens: outlay('tokens'),
    cost: outlay('cost'),
  };
}

/** The model is the same at another address, and is taken to cost the same. */
function priceOf(run: RunRow): Price | undefined {
  const config = configOf(run);
  return (config.agent === 'llm' && config.llm.endpoints.planning.price) || undefined;
}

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
    const obstacle = await breathe(whyNotExecutable(db, origin, failure));
    if (obstacle) throw new InputError(obstacle);
  }

  const { baseUrl, apiKeyEnv, price, maxTotalTokens, maxCost, concurrency } = request;
  // An address that was given for earlier reruns stands.
  const last = rerunsRunOf(db, origin) ?? origin;
  const own = requireProbes(origin);
  const casting = await cast(
    workspace,
    last,
    first.failure,
    own.agent,
    givenIn({ baseUrl, apiKeyEnv, price: price ?? (baseUrl ? priceOf(last) : undefined) }),
  );
  const choice: AgentChoice =
    casting.choice.agent === 'llm'
      ? { ...casting.choice, llm: { ...casting.choice.llm, cache: false } }
      : casting.choice;
  const { cell: _, shards: __, ...frozen } = configOf(last);
  const config = {
    ...frozen,
    ...choice,
    concurrency: concurrency ?? frozen.concurrency,
    isAttribution: true,
  };

  const enrol = (run: RunRow): RunRow => {
    for (const { failure, design } of cases)
      putAttribution(db, {
        episode: failure.id,
        run: run.id,
        design: JSON.stringify(design),
        cause: null,
      });
    setCaps(db, run.id, { tokenCap: maxTotalTokens, costCap: maxCost });
    advanceAttributions(db, run);
    return run;
  };
  const open = (): RunRow => {
    const stored = rerunsRunOf(db, origin);
    if (stored && leaseHolders(db, stored.id).length > 0)
      throw new InputError(`The failures of "${origin.name}" are being attributed already.`);
    const run = stored
      ? { ...stored, config: JSON.stringify(config) }
      : createDerivedRun(db, origin, { home: origin.id, word: 'attribution', config });
    updateConfig(db, run);
    reopenEpisodes(db, run.id);
    clearPause(db, run.id);
    storeFindings(db, run.id, casting);
    return enrol(run);
  };
  // Reruns that are under way take the new failures up in their turn.
  const joined = db.write(() => {
    const going = rerunsRunOf(db, origin);
    if (!going || leaseHolders(db, going.id).length === 0) return undefined;
    if ((baseUrl ?? apiKeyEnv ?? price ?? concurrency) !== undefined)
      throw new InputError(
        `The failures of "${origin.name}" are being attributed already. Pause that before you change its settings.`,
      );
    return enrol(going);
  });
  return joined ?? (await runner.execute([{ choice, open }]))[0];
}
