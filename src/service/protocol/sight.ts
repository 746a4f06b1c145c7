import { allowedCommands } from '../../agents/random/agent';
import { messageOf } from '../../base/errors';
import { formatCommand } from '../../sim/actions/command';
import { getObject, roomOf } from '../../sim/world/frames';
import type { Observation, VisibleObject } from '../../sim/world/observation';
import { distanceTo, type Situation } from '../../sim/world/sight';
import type { Session } from '../execution/session';
import type { Camera } from '../pictures/camera';

interface Location {
  readonly room: string;
  readonly partOf: string | null;
  /** In metres, rounded up to a centimetre, so that one which is not near is never within range. */
  readonly distance: number;
}

export interface Sight {
  /** The image is a data URL, or null if it was asked for and could not be drawn. */
  readonly observation: Omit<Observation, 'visible'> & {
    readonly messages: readonly string[];
    readonly visible: readonly (VisibleObject & Location)[];
    readonly image?: string | null;
  };
  readonly warnings?: readonly string[];
}

type Position = Pick<Session, 'observation' | 'state' | 'simulation'>;

/** Where a visible object is. It is worked out as it is sent, and is in no stored step or built-in prompt. */
export function locate(situation: Situation, id: string, here: string): Location {
  const object = getObject(situation.scene, id);
  return {
    room: roomOf(situation.state.objects, object) ?? here,
    partOf: object.partOf,
    distance: Math.ceil(distanceTo(situation, object) * 100) / 100,
  };
}

function located({ observation, state, simulation }: Position): Sight['observation'] {
  const situation = simulation.situation(state);
  const visible = observation.visible.map((seen) => ({
    ...seen,
    ...locate(situation, seen.id, observation.room),
  }));
  return { ...observation, visible, messages: observation.messages ?? [] };
}

/** The commands that an observation gives no reason to refuse, as text. */
export function admissibleIn(observation: Observation): string[] {
  return allowedCommands(observation).map(formatCommand);
}

/** With a camera, it has the image. The position is read before any wait, during which the next step may be taken. */
export async function sightOf(
  position: Position,
  camera: Pick<Camera, 'take'> | false,
  warnings: readonly string[] = [],
): Promise<Sight> {
  const { state, simulation } = position;
  const observation = located(position);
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
