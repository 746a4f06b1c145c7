import { ContentError, InputError } from '../../base/errors';
import { loadPhysics } from '../../sim/physics/rapier';
import type { SceneFile } from '../../sim/scene/scene-file';
import { inlineJson, type JsonDocument } from '../json-document';
import { build } from '../load-scene';
import { chooseHouse } from './choose-house';
import { convertHouse } from './convert';
import { houseIn, readAssetDatabase, refusal, type HouseObject } from './house-file';
import type { ImportReport } from './report';
import { shellOf } from './shell';

export interface ImportRequest {
  /** The new scene's. */
  readonly id: string;
  readonly house: string;
  readonly assets: string;
  /** Which house of several, from 0. */
  readonly index?: number | undefined;
}

/** Ten rooms hold about 250. Placing takes a time that grows with the square of their number. */
const MOST_OBJECTS = 2000;

function flatten(objects: readonly HouseObject[] | null | undefined): HouseObject[] {
  return (objects ?? []).flatMap((object) => [object, ...flatten(object.children)]);
}

/** Reads a ProcTHOR house, and gives a scene file that is known to load. */
export async function importHouse(
  request: ImportRequest,
): Promise<{ file: SceneFile; report: ImportReport }> {
  const { source, isFirstOfSeveral } = await chooseHouse(request.house, request.index);
  const house = houseIn(request.house, source);
  const assets = readAssetDatabase(request.assets);
  const objects = flatten(house.objects);
  if (objects.length > MOST_OBJECTS) {
    throw new InputError(
      `${request.house}: It has ${objects.length} objects, and the limit is ${MOST_OBJECTS}.`,
    );
  }
  if (objects[0] && !objects.some(({ assetId }) => assets.has(assetId))) {
    throw new InputError(
      `${request.assets} has none of this house's assets, such as "${objects[0].assetId}".`,
      'assets',
    );
  }

  await loadPhysics();
  function blaming<Value>(document: JsonDocument, work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      throw refusal(`${request.house} cannot be made into a scene.`, document, error.faults);
    }
  }
  const shell = blaming(source, () => shellOf(request.id, house));
  // From here a fault's path counts the scene's rooms and objects, which are not the house's.
  const { file, report } = blaming(inlineJson('scene', null), () => {
    const converted = convertHouse(shell, house, assets);
    build(converted.file);
    return converted;
  });
  const choice = isFirstOfSeveral
    ? ["This is the first of the file's houses. --index chooses another."]
    : [];
  return { file, report: { ...report, notes: [...choice, ...report.notes] } };
}
