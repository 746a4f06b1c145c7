import type { Decision, Json } from '../../agents/agent';
import type { CallLog, ModelCall } from '../../agents/model/call';
import { traceOf } from '../../analysis/diagnosis/trace';
import { VERDICTS, type Outcome } from '../../analysis/outcome';
import type { Simulation } from '../../sim/simulation';
import type { Observation } from '../../sim/world/observation';
import { applyPatch, type WorldState } from '../../sim/world/state';
import { tokensOfStep } from '../../store/calls';
import type { Connection } from '../../store/connection';
import {
  claimEpisode,
  endEpisode,
  writeClaimed,
  type Claim,
  type EpisodeRow,
  type Standing,
} from '../../store/episodes';
import type { RunRow } from '../../store/runs';
import { indexEpisode } from '../../store/search';
import { insertStep, listSteps, type StoredStep } from '../../store/steps';
import { storeSuggestions } from '../diagnosis/suggestions';
import { configOf, momentOf, setupOf, standingOf, thaw } from '../frozen';
import { storedCallLog } from './call-log';

/** What an outside agent says of the model calls behind a step. */
export interface Spending {
  readonly tokens: number | null;
  readonly calls: readonly ModelCall[];
}

/** An episode being played, from its last stored step. Each step is committed before it is answered. */
export class Session {
  readonly episode: EpisodeRow;
  readonly simulation: Simulation;
  /** The calls of the step that is to be taken next. */
  readonly calls: CallLog;
  readonly #db: Connection;
  readonly #claim: Claim;
  readonly #callsModels: boolean;
  #history: readonly StoredStep[];
  #state: WorldState;
  #observation: Observation;
  #standing: Standing | undefined;

  constructor(db: Connection, run: RunRow, episode: EpisodeRow, lease: string) {
    this.episode = episode;
    this.simulation = thaw(db, run, episode);
    this.#db = db;
    this.#callsModels = run.agent === 'llm' || configOf(run).own !== undefined;
    this.#claim = { episode: episode.id, lease };
    this.calls = storedCallLog(db, run, episode, this.#claim, () => this.#history.length + 1);
    claimEpisode(db, this.#claim);
    this.#history = listSteps(db, episode.id);
    this.#state = this.#history.reduce(
      (state, step) => applyPatch(state, step.patch),
      this.simulation.start,
    );
    this.#observation = this.simulation.observe(this.#state, this.#history.length);
  }

  get history(): readonly StoredStep[] {
    return this.#history;
  }

  get state(): WorldState {
    return this.#state;
  }

  get observation(): Observation {
    return this.#observation;
  }

  get agentState(): Json {
    return (this.#history.at(-1)?.agentState ?? null) as Json;
  }

  /** Null while the episode goes on. */
  get ending(): Outcome | null {
    return this.#endingAt(this.#state, this.#history.length);
  }

  take(decision: Decision, spending?: Spending): StoredStep {
    const { write, advance } = this.#prepare(decision, spending);
    write();
    return advance();
  }

  /** As `take`, in one commit with the steps of the episodes that are played beside this one. */
  async takeSoon(decision: Decision): Promise<void> {
    const { write, advance } = this.#prepare(decision);
    await this.#db.writeSoon(write);
    advance();
  }

  #prepare(
    decision: Decision,
    spending?: Spending,
  ): { write: () => void; advance: () => StoredStep } {
    const { action, target, perceived } = decision;
    const index = this.#history.length + 1;
    const missed = perceived
      ? this.#observation.visible.map(({ id }) => id).filter((id) => !perceived.includes(id))
      : [];
    const { state, ...result } = this.simulation.step(this.#state, decision, missed);
    const observation = this.simulation.observe(state, index);
    const step: StoredStep = {
      index,
      action,
      target,
      ...result,
      ...momentOf(this.simulation, state, observation),
      summary: decision.summary ?? null,
      targetRoom: decision.targetRoom ?? null,
      tokens: spending ? spending.tokens : this.#tokensOf(index),
      agentState: decision.state ?? null,
      missed,
      invented: decision.invented ?? [],
      ...(decision.isGarbled && { isGarbled: true }),
    };

    const standing =
      this.#standing && !result.patch.objects && !result.patch.progress
        ? this.#standing
        : standingOf(this.simulation, state);
    const history = [...this.#history, step];
    const write = (): void =>
      writeClaimed(this.#db, this.#claim, () => {
        for (const call of spending?.calls ?? []) this.calls.record(call);
        insertStep(this.#db, this.episode.id, step, standing);
        const ending = this.#endingAt(state, index);
        if (ending) this.#end(ending, null, history);
      });
    const advance = (): StoredStep => {
      this.#history = history;
      this.#state = state;
      this.#observation = observation;
      this.#standing = standing;
      return step;
    };
    return { write, advance };
  }

  end(outcome: Outcome, error: string | null = null): void {
    this.#db.write(() => this.#end(outcome, error, this.#history));
  }

  #end(outcome: Outcome, error: string | null, history: readonly StoredStep[]): void {
    const { episode, simulation } = this;
    endEpisode(this.#db, this.#claim, outcome, error);
    indexEpisode(this.#db, episode.id);
    if (VERDICTS[outcome] === 'failure')
      storeSuggestions(
        this.#db,
        episode.id,
        traceOf(simulation, setupOf(this.#db, episode).start, history),
      );
  }

  #tokensOf(step: number): number | null {
    return this.#callsModels ? tokensOfStep(this.#db, { episode: this.episode.id, step }) : 0;
  }

  #endingAt(state: WorldState, steps: number): Outcome | null {
    if (this.simulation.isSuccess(state)) return 'success';
    return steps >= this.simulation.limits.maxSteps ? 'step_limit' : null;
  }
}
