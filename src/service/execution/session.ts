import type { Decision } from '../../agents/agent';
import { isCostly } from '../../agents/registry';
import type { Outcome } from '../../analysis/outcome';
import { clipped } from '../../base/errors';
import type { CallLog, ModelCall } from '../../models/call';
import type { EpisodeRow } from '../../records/episode';
import { specOf, type RunRow } from '../../records/run';
import type { StoredStep } from '../../records/step';
import type { Simulation } from '../../sim/simulation';
import type { Observation } from '../../sim/world/observation';
import { stateAfter, type WorldState } from '../../sim/world/state';
import { tokensOfStep } from '../../store/calls';
import type { Connection } from '../../store/connection';
import { claimEpisode, endEpisode, writeClaimed, type EpisodeLease } from '../../store/episodes';
import { closeChain } from '../../store/exchanges';
import { indexEpisode } from '../../store/search';
import { insertSteps, listSteps } from '../../store/steps';
import { storeCall, storedCallLog } from './call-log';
import { outcomeAt } from './ending';
import { frozenSimulation, setupOf } from './frozen';
import type { EndedEpisode, ExecutionHooks } from './hooks';
import { goalStatusOf, snapshotOf } from './snapshot';

/** What an outside agent says of the model calls behind a step. */
export interface ReportedUsage {
  readonly tokens: number | null;
  readonly calls: readonly ModelCall[];
}

/** In characters. The call keeps the whole of a longer one. */
const LONGEST_THOUGHT = 4000;

/** Where an episode stands. */
interface Position {
  readonly history: readonly StoredStep[];
  readonly state: WorldState;
  readonly observation: Observation;
}

/** An episode being played, from its last stored step. */
export class Session {
  readonly episode: EpisodeRow;
  readonly simulation: Simulation;
  /** The calls of the step that is to be taken next. */
  readonly calls: CallLog;
  readonly #db: Connection;
  readonly #claim: EpisodeLease;
  readonly #isCostly: boolean;
  readonly #onEnd: ExecutionHooks['onEnd'];
  readonly #start: EndedEpisode['start'];
  #position: Position;
  #storedSteps: number;

  constructor(
    db: Connection,
    run: RunRow,
    episode: EpisodeRow,
    lease: string,
    onEnd: ExecutionHooks['onEnd'],
  ) {
    this.#onEnd = onEnd;
    this.episode = episode;
    const setup = setupOf(db, episode);
    this.simulation = frozenSimulation(db, run, episode, setup);
    this.#start = { room: setup.start.room, visible: setup.start.visible };
    this.#isCostly = isCostly(specOf(run));
    this.#db = db;
    this.#claim = { episode: episode.id, lease };
    this.calls = storedCallLog(db, run, episode, this.#claim, () => this.history.length + 1);
    claimEpisode(db, this.#claim);
    const history = listSteps(db, episode.id);
    const state = stateAfter(this.simulation.start, history);
    this.#position = {
      history,
      state,
      observation: this.simulation.observe(state, history.length),
    };
    this.#storedSteps = history.length;
  }

  get history(): readonly StoredStep[] {
    return this.#position.history;
  }

  get state(): WorldState {
    return this.#position.state;
  }

  get observation(): Observation {
    return this.#position.observation;
  }

  /** Null while the episode goes on. */
  get ending(): Outcome | null {
    return this.#endingAt(this.#position);
  }

  /** Commits a step. If that fails, the episode stays where it was. */
  take(decision: Decision, spending?: ReportedUsage): StoredStep {
    const { step, position } = this.#after(decision, spending);
    this.#write(position, spending?.calls);
    this.#position = position;
    this.#storedSteps = step.index;
    return step;
  }

  /** Takes a step that only `store` will commit. */
  advance(decision: Decision): void {
    this.#position = this.#after(decision).position;
  }

  /** Commits the steps that `advance` took, along with those of the episodes that are played beside this one. */
  async store(): Promise<void> {
    const position = this.#position;
    await this.#db.writeSoon(() => this.#write(position));
    this.#storedSteps = position.history.length;
  }

  end(outcome: Outcome, error: string | null = null): void {
    this.#db.write(() => this.#end(outcome, error, this.history));
  }

  #after(decision: Decision, spending?: ReportedUsage): { step: StoredStep; position: Position } {
    const { action, target, perceived } = decision;
    const index = this.history.length + 1;
    const missed = perceived
      ? this.observation.visible.map(({ id }) => id).filter((id) => !perceived.includes(id))
      : [];
    const { state, ...result } = this.simulation.step(this.state, decision, missed);
    const observation = this.simulation.observe(state, index);
    const step: StoredStep = {
      index,
      action,
      target,
      ...result,
      ...snapshotOf(this.simulation, state, observation),
      summary: decision.summary ?? null,
      targetRoom: decision.targetRoom ?? null,
      ...(decision.thought && { thought: clipped(decision.thought, LONGEST_THOUGHT) }),
      tokens: spending ? spending.tokens : this.#tokensOf(index),
      agentState: decision.state ?? null,
      missed,
      invented: decision.invented ?? [],
      ...(decision.isGarbled && { isGarbled: true }),
    };
    return { step, position: { history: [...this.history, step], state, observation } };
  }

  #write(position: Position, calls: readonly ModelCall[] = []): void {
    const { history, state } = position;
    writeClaimed(this.#db, this.#claim, () => {
      const at = { run: this.episode.run, episode: this.episode.id, step: history.length };
      for (const call of calls) storeCall(this.#db, at, call);
      const standing = goalStatusOf(this.simulation, state);
      insertSteps(this.#db, this.episode.id, history.slice(this.#storedSteps), standing);
      const ending = this.#endingAt(position);
      if (ending) this.#end(ending, null, history);
    });
  }

  #end(outcome: Outcome, error: string | null, history: readonly StoredStep[]): void {
    const { episode, simulation } = this;
    endEpisode(this.#db, this.#claim, outcome, error);
    closeChain(this.#db, { episode: episode.id, step: history.length });
    indexEpisode(this.#db, episode.id);
    this.#onEnd(this.#db, { episode, outcome, simulation, start: this.#start, steps: history });
  }

  #tokensOf(step: number): number | null {
    return this.#isCostly ? tokensOfStep(this.#db, { episode: this.episode.id, step }) : 0;
  }

  #endingAt({ state, history }: Position): Outcome | null {
    return outcomeAt(this.simulation, state, history.length);
  }
}
