import { messageOf } from '../../base/errors';
import type { Observation } from '../../sim/world/observation';
import { LeaseLost } from '../../store/episodes';
import type { Lease } from '../execution/lease';
import type { Session } from '../execution/session';
import type { Camera } from '../pictures/camera';
import { ProtocolError, type Reply, type Request } from './messages';
import { readStep } from './read-step';

export interface Sight {
  /** The image is a data URL, or null if it was asked for and could not be drawn. */
  readonly observation: Observation & { readonly image?: string | null };
  readonly warnings?: readonly string[];
}

export interface Parts {
  readonly session: Session;
  readonly lease: Lease;
  readonly camera: Pick<Camera, 'take'>;
  /** Whether an observation carries the image, unless its request says otherwise. */
  readonly image: boolean;
  readonly idleSeconds: number | undefined;
  readonly onLeave: () => void;
}

/** An episode that an outside agent is playing, until it ends or is left. */
export class OpenEpisode {
  readonly #parts: Parts;
  readonly #idle: NodeJS.Timeout | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    if (parts.idleSeconds !== undefined)
      this.#idle = setTimeout(() => this.#leaveWhenIdle(), parts.idleSeconds * 1000).unref();
  }

  async observe(image?: boolean | null, warnings: readonly string[] = []): Promise<Sight> {
    this.#idle?.refresh();
    const { camera, session } = this.#parts;
    // Read before any wait, during which the next step may be taken.
    const { observation, state, simulation } = session;
    const warned = warnings.length > 0 && { warnings };
    if (!(image ?? this.#parts.image)) return { observation, ...warned };
    try {
      return {
        observation: { ...observation, image: await camera.take(simulation.scene, state) },
        ...warned,
      };
    } catch (error) {
      // A step that is stored must be answered, with or without its picture.
      return {
        observation: { ...observation, image: null },
        warnings: [...warnings, `There is no image. ${messageOf(error)}`],
      };
    }
  }

  async step(request: Request): Promise<Reply> {
    const { session } = this.#parts;
    const { decision, spending, image, warnings } = readStep(request);
    try {
      const { ok, reason, message, delta } = session.take(decision, spending);
      const { ending } = session;
      const sight = this.observe(image, warnings);
      if (ending) this.leave();
      return {
        ok,
        reason,
        message,
        delta,
        ...(await sight),
        done: ending !== null,
        success: ending === 'success',
      };
    } catch (error) {
      if (!(error instanceof LeaseLost)) throw error;
      this.leave();
      throw new ProtocolError('episode_done', 'The episode was cancelled, or its run was removed.');
    }
  }

  /** If it has not ended it becomes `abandoned`, or `cancelled` if the agent took no step. */
  leave(): void {
    this.#parts.lease.release();
    clearTimeout(this.#idle);
    this.#parts.onLeave();
  }

  #leaveWhenIdle(): void {
    try {
      this.leave();
    } catch {
      // The database cannot be written now, and nobody is waiting to be told.
      this.#idle?.refresh();
    }
  }
}
