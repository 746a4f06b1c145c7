import { LeaseLost } from '../../store/episodes';
import type { Lease } from '../execution/lease';
import type { Session } from '../execution/session';
import type { Camera } from '../pictures/camera';
import { ProtocolError, type Reply, type Request } from './messages';
import { readStep } from './read-step';
import { sightOf, type Sight } from './sight';

/**
 * `close` is the agent's own doing, and fails an episode in which it took a step. `giveUp` fails it in any case.
 * `pause` is not the agent's doing, and leaves it unscored.
 */
export type Leaving = 'close' | 'giveUp' | 'pause';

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
  readonly session: Session;
  readonly image: boolean;
  readonly #parts: Parts;
  readonly #idle: NodeJS.Timeout | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.session = parts.session;
    this.image = parts.image;
    if (parts.idleSeconds !== undefined)
      this.#idle = setTimeout(() => this.#pauseWhenIdle(), parts.idleSeconds * 1000).unref();
  }

  observe(image?: boolean | null, warnings: readonly string[] = []): Promise<Sight> {
    this.#idle?.refresh();
    return sightOf(this.session, (image ?? this.image) && this.#parts.camera, warnings);
  }

  async step(request: Request): Promise<Reply> {
    const { session } = this;
    const { decision, spending, image, warnings } = readStep(request);
    try {
      const { ok, reason, message, delta } = session.take(decision, spending);
      const { ending } = session;
      const sight = this.observe(image, warnings);
      if (ending) this.#release();
      return {
        ok,
        reason,
        message,
        delta,
        ...(await sight),
        done: ending !== null,
        success: ending === 'success',
        outcome: ending,
      };
    } catch (error) {
      if (!(error instanceof LeaseLost)) throw error;
      this.#release();
      throw new ProtocolError('episode_done', 'The episode was cancelled, or its run was removed.');
    }
  }

  leave(how: Leaving): void {
    const { session } = this;
    const hasPlayed = session.history.length >= (session.episode.forkStep ?? 1);
    try {
      if (how === 'giveUp' || (how === 'close' && hasPlayed)) session.end('abandoned');
      else if (how === 'close') session.end('cancelled');
    } catch (error) {
      if (!(error instanceof LeaseLost)) throw error;
    }
    this.#release();
  }

  #release(): void {
    this.#parts.lease.release();
    clearTimeout(this.#idle);
    this.#parts.onLeave();
  }

  #pauseWhenIdle(): void {
    try {
      this.leave('pause');
    } catch {
      // The database cannot be written now, and nobody is waiting to be told.
      this.#idle?.refresh();
    }
  }
}
