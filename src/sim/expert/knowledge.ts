/** What the expert has observed and been told. */
import { formatCommand, type Command } from '../actions/command';
import type { Pose } from '../geometry/pose';
import type { Simulation } from '../simulation';
import { inView } from '../world/sight';
import type { WorldState } from '../world/state';

/** A step as the agent met it: its command, and the view after it. */
export interface Glimpse extends Command {
  readonly visible: readonly string[];
  readonly near: readonly string[];
  readonly pose: Pose;
}

export function viewKey({ x, z, yaw, pitch }: Pose): string {
  return String([x, z, yaw, pitch]);
}

export class Knowledge {
  /** An object that a message says has moved is unseen again. */
  readonly seen = new Set<string>();
  /** What has been in view and in reach. */
  readonly inspected = new Set<string>();
  /** For each object that has moved, the surface that the message named. */
  readonly leads = new Map<string, string>();
  /** The commands that it has sent, as text, and the poses that it has looked from. */
  readonly tried = new Set<string>();
  readonly #simulation: Simulation;
  #steps = 0;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.#look(glimpseOf(simulation, simulation.start, { action: null, target: null }));
  }

  learn(glimpse: Glimpse): void {
    this.#steps += 1;
    this.tried.add(formatCommand(glimpse));
    const events = this.#simulation.task.events?.filter(({ at }) => at === this.#steps) ?? [];
    for (const [id, { on_top_of }] of events.flatMap(({ set }) => Object.entries(set ?? {}))) {
      if (!on_top_of) continue;
      this.seen.delete(id);
      this.leads.set(id, on_top_of);
      this.tried.delete(formatCommand({ action: 'move_to', target: on_top_of }));
    }
    this.#look(glimpse);
  }

  #look({ visible, near, pose }: Glimpse): void {
    for (const id of visible) this.seen.add(id);
    for (const id of near) this.inspected.add(id);
    this.tried.add(viewKey(pose));
  }
}

export function glimpseOf(
  simulation: Simulation,
  state: WorldState,
  { action, target }: Command,
): Glimpse {
  const view = inView(simulation.situation(state));
  return {
    action,
    target,
    visible: view.map(({ object }) => object.id),
    near: view.filter(({ near }) => near).map(({ object }) => object.id),
    pose: state.pose,
  };
}
