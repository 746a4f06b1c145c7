/** Serves a Python process's training environments: many episodes in one request, over several threads. */
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError, messageOf } from '../../base/errors';
import type { FailuresOf } from '../../records/run';
import { Simulation } from '../../sim/simulation';
import { explainStorage } from '../../store/faults';
import { stateHashOf } from '../execution/state-hash';
import { joinableRun } from '../protocol/entry';
import { errorReply, ProtocolError } from '../protocol/messages';
import { failuresIn } from '../tasks/select';
import type { Workspace } from '../workspace/workspace';
import { logEpisode } from './log';
import type { Origin } from './origins';
import {
  requestSchema,
  type Listing,
  type Saved,
  type Settings,
  type VectorRequest,
} from './requests';
import type { Finished, Slots, Start } from './slots';
import { splitWarnings } from './splits';
import { TaskPool } from './task-pool';
import { Thread } from './thread';

type RequestOf<Op> = Extract<VectorRequest, { op: Op }>;

interface Opened {
  readonly settings: Settings;
  readonly pool: TaskPool;
  readonly threads: readonly Thread[];
}

function readRequest(line: string): VectorRequest {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (error) {
    throw new ProtocolError('invalid_json', `This is not valid JSON: ${messageOf(error)}`);
  }
  const { data, error } = requestSchema.safeParse(value);
  if (data) return data;
  // The last key of a path is the name of the option in Python.
  throw new InputError(
    error.issues
      .map(
        ({ path, message }) =>
          `${String(path.findLast((key) => typeof key === 'string'))}: ${message}`,
      )
      .join('\n'),
  );
}

/** Waits for them all even if one fails, so that no thread is still busy at the next request. */
async function allOf<Value>(promises: readonly Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

export class VectorPort {
  readonly #workspace: Workspace;
  readonly #homes = new Map<number, Thread>();
  readonly #joinable = new Set<string>();
  readonly #finished: Finished[] = [];
  readonly #warnings = new Set<string>();
  #failed: FailuresOf | undefined;
  #opened: Opened | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** Gives JSON text: `{result, warnings}` or `{error}`. What has ended is committed first. */
  async handle(line: string): Promise<string> {
    try {
      const result = await this.#answer(readRequest(line));
      this.#log();
      const warnings = JSON.stringify([...this.#warnings]);
      this.#warnings.clear();
      return `{"result":${result},"warnings":${warnings}}`;
    } catch (error) {
      this.#log();
      return JSON.stringify(errorReply(this.#workspace.database, error));
    }
  }

  /** The episodes under way are not logged, unless a `close` came first. */
  async close(): Promise<void> {
    await Promise.all((this.#opened?.threads ?? []).map((thread) => thread.close()));
  }

  get #open(): Opened {
    if (!this.#opened) throw new InputError('"open" must come first.');
    return this.#opened;
  }

  async #answer(request: VectorRequest): Promise<string> {
    if (request.drop.length > 0) await this.#drop(request.drop);
    return request.op === 'play'
      ? this.#play(request)
      : JSON.stringify((await this.#resultOf(request)) ?? null);
  }

  async #resultOf(request: Exclude<VectorRequest, { op: 'play' }>): Promise<unknown> {
    switch (request.op) {
      case 'open':
        return this.#start(request);
      case 'list':
        return this.#list(request);
      case 'copy':
        return this.#copy(request.slots);
      case 'save':
        return this.#readEach(request.slots, (read) => this.#saved(read));
      case 'load':
        return this.#load(request.episodes);
      case 'render':
        return this.#readEach(request.slots, ({ scene, state }) =>
          this.#workspace.runner.camera.take(this.#open.pool.scene(scene).scene, state),
        );
      case 'drop':
        return null;
      case 'close':
        return allOf((this.#opened?.threads ?? []).map((thread) => thread.call('drop')));
    }
  }

  #start({ reward, teacher, vary, admissible, text, threads, name }: RequestOf<'open'>): void {
    if (this.#opened) throw new InputError('"open" may come only once.');
    this.#requireJoinable(name);
    const settings = { reward, teacher, vary, admissible, text };
    const onFinished = (episode: Finished): void => void this.#finished.push(episode);
    this.#opened = {
      settings,
      pool: new TaskPool(this.#workspace, settings),
      threads: Array.from(
        { length: threads },
        (_, place) => new Thread(settings, place === 0, onFinished),
      ),
    };
  }

  async #list(listing: Listing): Promise<string[]> {
    const { pool, settings } = this.#open;
    const tasks = await pool.list(listing);
    const { task, only } = listing;
    if (typeof task === 'string')
      this.#failed ??= failuresIn(this.#workspace, { tasks: task, only: only ?? undefined });
    for (const warning of splitWarnings(settings, tasks)) this.#warnings.add(warning);
    return tasks.map((each) => each.task.id);
  }

  async #play({ resets, steps }: RequestOf<'play'>): Promise<string> {
    const starts: Start[] = [];
    for (const reset of resets) {
      const { slot, name } = reset;
      this.#requireJoinable(name);
      starts.push({
        slot,
        name,
        origin: await this.#lent(slot, await this.#open.pool.originOf(reset)),
      });
    }
    const startsBy = Map.groupBy(starts, ({ slot }) => this.#homeOf(slot));
    const stepsBy = Map.groupBy(steps, ([slot]) => this.#homeOf(slot));
    const members = await allOf(
      [...new Set([...startsBy.keys(), ...stepsBy.keys()])].map((thread) =>
        thread.call('play', startsBy.get(thread) ?? [], stepsBy.get(thread) ?? []),
      ),
    );
    return `{${members.join()}}`;
  }

  async #copy(pairs: RequestOf<'copy'>['slots']): Promise<void> {
    for (const [thread, own] of Map.groupBy(pairs, ([from]) => this.#homeOf(from))) {
      await thread.call('copy', own);
      for (const [, to] of own) this.#homes.set(to, thread);
    }
  }

  async #readEach<Value>(
    slots: readonly number[],
    convert: (read: ReturnType<Slots['read']>) => Value | Promise<Value>,
  ): Promise<Value[]> {
    const values: Value[] = [];
    for (const slot of slots)
      values.push(await convert(await this.#homeOf(slot).call('read', slot)));
    return values;
  }

  #saved({ task, scene, actions, state }: ReturnType<Slots['read']>): Saved {
    const { apartment } = this.#open.pool.scene(scene);
    return { task: { ...task, apartment }, actions: [...actions], stateHash: stateHashOf(state) };
  }

  async #load(episodes: RequestOf<'load'>['episodes']): Promise<void> {
    for (const [slot, { task, actions, stateHash }] of episodes) {
      const origin = await this.#lent(slot, await this.#open.pool.originOfSaved(task));
      await this.#homeOf(slot).call('load', slot, origin, actions, stateHash);
    }
  }

  async #drop(slots: readonly number[]): Promise<void> {
    const held = slots.filter((slot) => this.#homes.has(slot));
    for (const [thread, own] of Map.groupBy(held, (slot) => this.#homeOf(slot)))
      await thread.call('drop', own);
    for (const slot of held) this.#homes.delete(slot);
  }

  async #lent(slot: number, origin: Origin): Promise<Origin> {
    await this.#homeOf(slot).lend(origin.scene, this.#open.pool.scene(origin.scene).scene);
    return origin;
  }

  /** New slots are dealt out in turn. */
  #homeOf(slot: number): Thread {
    const { threads } = this.#open;
    const home = this.#homes.get(slot) ?? (threads[slot % threads.length] as Thread);
    this.#homes.set(slot, home);
    return home;
  }

  #requireJoinable(name: string | null): void {
    if (name === null || this.#joinable.has(name)) return;
    joinableRun(this.#workspace.db, name);
    this.#joinable.add(name);
  }

  /** A job of many hours is not stopped for its log. */
  #log(): void {
    for (const { name, task, scene: number, actions } of this.#finished.splice(0)) {
      const { scene, apartment } = this.#open.pool.scene(number);
      const proved = {
        task: task as ProvedTask['task'],
        simulation: new Simulation(scene, task),
        apartment,
      };
      try {
        const warnings = logEpisode(this.#workspace, {
          name,
          proved,
          actions,
          failed: this.#failed,
        });
        for (const warning of warnings) this.#warnings.add(warning);
      } catch (error) {
        const fault = explainStorage(this.#workspace.database, error);
        if (!(fault instanceof InputError)) throw error;
        this.#warnings.add(`An episode of "${name}" was not logged. ${fault.message}`);
      }
    }
  }
}
