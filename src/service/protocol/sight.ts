import { messageOf } from '../../base/errors';
import type { Observation } from '../../sim/world/observation';
import type { Session } from '../execution/session';
import type { Camera } from '../pictures/camera';

export interface Sight {
  /** The image is a data URL, or null if it was asked for and could not be drawn. */
  readonly observation: Observation & { readonly image?: string | null };
  readonly warnings?: readonly string[];
}

/** With a camera, it has the image. The position is read before any wait, during which the next step may be taken. */
export async function sightOf(
  { observation, state, simulation }: Pick<Session, 'observation' | 'state' | 'simulation'>,
  camera: Pick<Camera, 'take'> | false,
  warnings: readonly string[] = [],
): Promise<Sight> {
  const warned = warnings.length > 0 && { warnings };
  if (!camera) return { observation, ...warned };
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
