/** The paper's three probes. Each can be replaced without touching the other two. */
import type { Command } from '../sim/actions/command';
import type { VisibleObject } from '../sim/world/observation';
import type { Agent, Decision, Json, Turn } from './agent';

type Awaitable<Value> = Value | Promise<Value>;

export type Percept = readonly VisibleObject[];

export interface Sighting {
  readonly percept: Percept;
  /** The types that were named, though none was in view. */
  readonly invented?: readonly string[];
  readonly isUnreadable?: boolean;
}

export interface Recollection {
  /** The Historical Summary. */
  readonly summary: string | null;
  readonly targetRoom: string | null;
  /** Comes back as the next turn's `state`. */
  readonly state?: Json;
  /** Its model's reply could not be read. */
  readonly isUnreadable?: boolean;
}

export interface Probes<Recalled extends Recollection = Recollection> {
  readonly perception: (turn: Turn) => Awaitable<Sighting>;
  readonly memory: (turn: Turn, percept: Percept) => Awaitable<Recalled>;
  readonly planning: (
    turn: Turn,
    percept: Percept,
    recollection: Recalled,
  ) => Awaitable<Command & Pick<Decision, 'thought'>>;
}

/** Perception that reports exactly what is in view: the paper's oracle setting. */
export function truePerception({ observation }: Turn): Sighting {
  return { percept: observation.visible };
}

export function probeAgent<Recalled extends Recollection>(probes: Probes<Recalled>): Agent {
  return {
    async decide(turn) {
      const { percept, invented, isUnreadable } = await probes.perception(turn);
      const recollection = await probes.memory(turn, percept);
      const { action, target, thought } = await probes.planning(turn, percept, recollection);
      const { summary, targetRoom, state = null } = recollection;
      return {
        action,
        target,
        thought,
        summary,
        targetRoom,
        state,
        perceived: percept.map(({ id }) => id),
        invented,
        isGarbled: [isUnreadable, recollection.isUnreadable].includes(true),
      };
    },
  };
}

/**
 * Puts a user's probes in. `draw` gives each rerun of an attribution its own seed. `needsRules` keeps the built-in
 * Memory running, for a planner that reads its notes.
 */
export type Replace = <Recalled extends Recollection>(
  probes: Probes<Recalled>,
  draw: number,
  needsRules: boolean,
) => Probes<Recalled>;
