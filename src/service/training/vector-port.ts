/** Serves a Python process's training environments: many episodes in one request, over several threads. */
import { InputError, messageOf } from '../../base/errors';
import { stateHashOf } from '../execution/state-hash';
import { errorReply, ProtocolError, type Reply } from '../protocol/messages';
import type { Workspace } from '../workspace/workspace';
import { TrainingLog } from './log';
import type { Origin } from './origins';
import {
  requestSchema,
  type Listing,
  type Reset,
  type Saved,
  type Settings,
  type VectorRequest,
} from './requests';
import type { Move, Slots } from './slots';
import { splitWarnings } from './splits';
import { TaskPool } from './task-pool';
import { Thread } from './thread';

type RequestOf<Op> = Extract<VectorRequest, { op: Op }>;

/** Timesteps are sent in parts of this many, so that Python reads some while the rest are played. */
const PART_SIZE = 8;

interface Opened {
  readonly settings: Settings;
  readonly pool: TaskPool;
  readonly log: TrainingLog;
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
  readonly #sendPart: (line: string) => void;
  readonly #homes = new Map<number, Thread>();
  readonly #warnings: string[] = [];
  #opened: Opened | undefined;

  /** `sendPart` is given the timesteps of a `play`, as JSON lists, before its reply. */
  constructor(workspace: Workspace, sendPart: (line: string) => void) {
    this.#workspace = workspace;
    this.#sendPart = sendPart;
  }

  /** Gives `{result, warnings}` or `{error}`. What has ended is committed first. */
  async handle(line: string): Promise<Reply> {
    try {
      const request = readRequest(line);
      if (request.drop.length > 0) await this.#drop(request.drop);
      const result = (await this.#resultOf(request)) ?? null;
      this.#warnings.push(...(this.#opened?.log.flush() ?? []));
      return { result, warnings: [...new Set(this.#warnings.splice(0))] };
    } catch (error) {
      this.#warnings.push(...(this.#opened?.log.flush() ?? []));
      return errorReply(this.#workspace.database, error);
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

  async #resultOf(request: VectorRequest): Promise<unknown> {
    switch (request.op) {
      case 'open':
        this.#start(request);
        return null;
      case 'list':
        return this.#list(request);
      case 'play':
        return this.#play(request);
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

  #start({
    reward,
    teacher,
    vary,
    admissible,
    text,
    threads,
    name,
    left,
  }: RequestOf<'open'>): void {
    if (this.#opened) throw new InputError('"open" may come only once.');
    const settings = { reward, teacher, vary, admissible, text };
    const pool = new TaskPool(this.#workspace, settings);
    const log = new TrainingLog(this.#workspace, pool, left);
    if (name !== null) log.check({ name, failed: undefined });
    const thread = (place: number): Thread =>
      new Thread(settings, place === 0, (episode) => log.add(episode));
    this.#opened = {
      settings,
      pool,
      log,
      threads: Array.from({ length: threads }, (_, place) => thread(place)),
    };
  }

  async #list(listing: Listing): Promise<string[]> {
    const { tasks } = await this.#open.pool.list(listing);
    this.#warnings.push(...splitWarnings(this.#open.settings, tasks));
    return tasks.map(({ task }) => task.id);
  }

  async #moveOf(reset: Reset): Promise<Move> {
    const { pool, log } = this.#open;
    const { slot, name, from } = reset;
    const failed = 'place' in from ? (await pool.list(from)).failed : undefined;
    if (name !== null) log.check({ name, failed });
    const origin = await this.#lent(slot, await pool.originOf(reset));
    return { slot, origin, log: name === null ? null : { name, failed } };
  }

  async #play({ resets, steps }: RequestOf<'play'>): Promise<void> {
    const moves: Move[] = [...steps];
    for (const reset of resets) moves.push(await this.#moveOf(reset));
    const shares = Map.groupBy(moves, (move) => this.#homeOf('slot' in move ? move.slot : move[0]));
    await allOf(
      [...shares].flatMap(([thread, share]) =>
        [...Map.groupBy(share, (_, place) => Math.floor(place / PART_SIZE)).values()].map(
          async (part) => this.#sendPart(await thread.call('play', part)),
        ),
      ),
    );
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
    const home = this.#homes.get(slot) ?? threads[slot % threads.length];
    if (!home) throw new Error('There is no thread.');
    this.#homes.set(slot, home);
    return home;
  }
}
