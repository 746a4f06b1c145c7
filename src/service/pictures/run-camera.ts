import { LOOK_VERSION } from '../../records/look';
import type { Connection } from '../../store/connection';
import { addLooks, looksOf } from '../../store/looks';
import { findRun } from '../../store/runs';
import type { Camera } from './camera';

/** A camera whose pictures go to a run's agent. The run records their look before the agent gets the first. */
export function runCamera(
  db: Connection,
  id: string,
  camera: Pick<Camera, 'take'>,
): Pick<Camera, 'take'> {
  let isRecorded = false;
  function record(): void {
    const run = findRun(db, id);
    if (run) addLooks(db, id, [...looksOf(db, run), LOOK_VERSION]);
  }
  return {
    async take(scene, state) {
      const image = await camera.take(scene, state);
      if (!isRecorded) await db.writeSoon(record);
      isRecorded = true;
      return image;
    },
  };
}
