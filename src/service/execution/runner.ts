import { randomUUID } from 'node:crypto';
import { defaultLlmSettings } from '../../agents/llm/settings';
import { createPlayer, type AgentChoice, type Player } from '../../agents/player';
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../sim/faults';
import { DEFAULT_LIMITS, RULES_VERSION } from '../../sim/rules';
import type { Connection } from '../../store/connection';
import { reopenEpisodes } from '../../store/episodes';
import { cancelRun, leaseHolders } from '../../store/leases';
import { findRun, insertRun, type RunRow } from '../../store/runs';
import { configOf, EXTERNAL, freezeEpisodes, requireSameRules, type RunConfig } from '../frozen';
import { VERSION } from '../installation';
import { readKey } from '../keys';
import type { RunRequest } from '../run-request';
import { Lease } from './lease';
import { playRun } from './play';

/** Call it within a write. */
export function createRun(
  db: Connection,
  name: string,
  choice: (AgentChoice | { agent: typeof EXTERNAL }) &
    Pick<RunConfig, 'tasks' | 'seed' | 'concurrency'>,
  sample = false,
): RunRow {
  if (findRun(db, name))
    throw new InputError(`A run named "${name}" exists already. Choose another name.`, 'name');
  const config: RunConfig = { ...choice, limits: DEFAULT_LIMITS, version: VERSION };
  const run: RunRow = {
    id: randomUUID(),
    name,
    agent: choice.agent,
    sample: sample ? 1 : 0,
    rulesVersion: RULES_VERSION,
    config: JSON.stringify(config),
    createdAt: new Date().toISOString(),
  };
  insertRun(db, run);
  return run;
}

function choiceOf({
  agent,
  model = '',
  baseUrl = '',
  apiKeyEnv,
  preset = 'full',
}: RunRequest): AgentChoice {
  if (agent !== 'llm') return { agent };
  return {
    agent,
    llm: defaultLlmSettings({ model, baseUrl, apiKeyEnv: apiKeyEnv ?? null, preset }),
  };
}

function playerFor(choice: AgentChoice): Promise<Player> {
  return createPlayer(choice, readKey(choice.agent === 'llm' ? choice.llm.apiKeyEnv : null));
}

/** The runs that this process is executing. */
export class Runner {
  readonly #db: Connection;
  readonly #onFault: (error: unknown) => void;
  readonly #active = new Map<string, { readonly lease: Lease; readonly done: Promise<void> }>();

  /** `onFault` hears of what stopped a run other than its endpoint, such as a full disk. */
  constructor(db: Connection, onFault: (error: unknown) => void) {
    this.#db = db;
    this.#onFault = onFault;
  }

  async start(request: RunRequest, proved: readonly ProvedTask[], sample = false): Promise<RunRow> {
    const { name, tasks, seed, concurrency } = request;
    const choice = choiceOf(request);
    const player = await playerFor(choice);
    const [run, lease] = this.#db.write(() => {
      const created = createRun(this.#db, name, { ...choice, tasks, seed, concurrency }, sample);
      freezeEpisodes(this.#db, created.id, proved);
      return [created, new Lease(this.#db, created.id)] as const;
    });
    this.#execute(run, player, lease);
    return run;
  }

  async resume(run: RunRow): Promise<void> {
    const config = configOf(run);
    if (config.agent === EXTERNAL)
      throw new InputError(`An outside agent played "${run.name}", so it cannot be resumed here.`);
    requireSameRules(run);
    const player = await playerFor(config);
    const lease = this.#db.write(() => {
      const [holder] = leaseHolders(this.#db, run.id);
      if (holder !== undefined)
        throw new InputError(`"${run.name}" is running already, in process ${holder}.`);
      reopenEpisodes(this.#db, run.id);
      return new Lease(this.#db, run.id);
    });
    this.#execute(run, player, lease);
  }

  /** Settles when this process has stopped executing the run. */
  async finished(run: string): Promise<void> {
    await this.#active.get(run)?.done;
  }

  async cancel(run: string): Promise<void> {
    this.#active.get(run)?.lease.stop();
    cancelRun(this.#db, run);
    await this.finished(run);
  }

  /** Leaves what is unfinished `pending`. */
  async stopAll(): Promise<void> {
    for (const { lease } of this.#active.values()) lease.stop();
    await Promise.all([...this.#active.values()].map(({ done }) => done));
  }

  #execute(run: RunRow, player: Player, lease: Lease): void {
    const done = playRun(this.#db, run, player, lease)
      .finally(() => {
        if (this.#active.get(run.id)?.lease === lease) this.#active.delete(run.id);
        lease.release();
      })
      .catch(this.#onFault);
    this.#active.set(run.id, { lease, done });
  }
}
