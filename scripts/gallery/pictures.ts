/** The gallery's pictures by name, each drawn when it is asked for. */
import * as THREE from 'three';
import { hashOf } from '../../src/base/hash';
import { memo } from '../../src/base/memo';
import { Apartment } from '../../src/renderer/viewport/apartment';
import { Batch } from '../../src/renderer/viewport/batch';
import { OVERVIEW_ANGLE, overviewOf } from '../../src/renderer/viewport/cameras';
import { detailedSurfaces } from '../../src/renderer/viewport/detail';
import { MeshPart } from '../../src/renderer/viewport/mesh-part';
import { MATERIALS } from '../../src/sim/catalogue/materials';
import { extentOf } from '../../src/sim/geometry/extent';
import { compose, upright } from '../../src/sim/geometry/transform';
import { ahead, distance, subtract } from '../../src/sim/geometry/vector';
import { partsOf } from '../../src/sim/scene/matching';
import { resolveScene } from '../../src/sim/scene/resolve';
import type { Room, Scene, SceneObject } from '../../src/sim/scene/scene';
import { sceneFileSchema } from '../../src/sim/scene/scene-file';
import { fixedFrame } from '../../src/sim/world/frames';
import { initialObjects } from '../../src/sim/world/initial-state';
import { sheet, type Exposure } from './studio';

const PER_SHEET = 54;

const files = import.meta.glob('../../scenes/*.json', { eager: true, import: 'default' });
const scenes = Object.values(files).map((file) => resolveScene(sceneFileSchema.parse(file)));

function looking(
  angle: number,
  from: THREE.Vector3Tuple,
  at: THREE.Vector3Tuple,
): THREE.PerspectiveCamera {
  const camera = new THREE.PerspectiveCamera(angle, 1, distance(from, at) / 8, 200);
  camera.position.set(...from);
  camera.lookAt(...at);
  return camera;
}

/** An object with its parts. `inUse` opens, switches on and fills all that can be. */
function assetView(scene: Scene, members: readonly SceneObject[], inUse: boolean): Exposure {
  const subject = new Batch(
    members.map((member) => {
      const piece = new MeshPart(detailedSurfaces(member, MATERIALS));
      const { rotation, position } = fixedFrame(scene, member, inUse);
      piece.frame = compose(upright([0, 0, 0], 180 - member.yaw), {
        rotation,
        position: subtract(position, member.position),
      });
      piece.flags = { is_on: inUse, is_filled: inUse };
      return piece;
    }),
  );
  const { center, radius } = new THREE.Box3()
    .setFromObject(subject)
    .getBoundingSphere(new THREE.Sphere());
  const focus: THREE.Vector3Tuple = [center.x, center.y - radius * 0.1, -center.z];
  const camera = looking(
    30,
    [focus[0] + radius * 1.7, focus[1] + radius * 1.8, focus[2] + radius * 3.1],
    focus,
  );
  return { subject, camera, focus, span: 4, caption: members[0]?.class ?? '' };
}

const furnished = memo((scene: Scene): Apartment => {
  const pose = { x: 0, z: 0, yaw: 0, pitch: 0 };
  const state = {
    pose,
    holding: null,
    highlighted: null,
    objects: initialObjects(scene, {}, []),
    progress: {},
  };
  const apartment = new Apartment(scene);
  apartment.show(state, state, 1, pose);
  return apartment;
});

/** A room from above its entry, or with none the whole apartment. */
function placeView(scene: Scene, room?: Room): Exposure {
  const subject = furnished(scene);
  const { focus, position, span } = overviewOf(scene);
  let camera = looking(OVERVIEW_ANGLE, position, focus);
  if (room) {
    const { centre, size } = extentOf(room.polygon);
    const away = Math.max(...size) * 0.8 + 1;
    const [x, z] = ahead(centre, room.entry.yaw + 180, away);
    camera = looking(42, [x, away + 1, -z], [centre[0], 0.7, -centre[1]]);
  }
  subject.building.cutAway([camera.position.x, -camera.position.z], room?.id ?? null);
  subject.lightFor('dollhouse');
  return { subject, camera, focus, span, caption: room?.id ?? '' };
}

const wholes = scenes.flatMap((scene) =>
  scene.objects
    .filter(({ partOf }) => !partOf)
    .map((whole) => ({ scene, members: [whole, ...partsOf(scene, whole)] })),
);
const shapeOf = ({ members }: (typeof wholes)[number]): string =>
  hashOf(members.map(({ primitives }) => primitives.map(({ shape }) => shape)));
const assets = [...new Map(wholes.map((whole) => [shapeOf(whole), whole])).values()].sort((a, b) =>
  (a.members[0]?.class ?? '').localeCompare(b.members[0]?.class ?? ''),
);
const stateful = assets.filter(({ members }) =>
  members.some(({ state }) => Object.keys(state).length > 0),
);

const pictures: Record<string, () => HTMLCanvasElement> = {};
for (const [name, list] of Object.entries({ assets, 'in-use': stateful })) {
  for (let first = 0; first < list.length; first += PER_SHEET) {
    const cells = list.slice(first, first + PER_SHEET).map(
      ({ scene, members }) =>
        () =>
          assetView(scene, members, list === stateful),
    );
    pictures[`${name}-${first / PER_SHEET + 1}`] = () => sheet(9, [190, 180], cells);
  }
}
for (const scene of scenes) {
  pictures[scene.id] = () => sheet(1, [1200, 820], [() => placeView(scene)]);
  pictures[`${scene.id}-rooms`] = () =>
    sheet(
      3,
      [640, 480],
      scene.rooms.map((room) => () => placeView(scene, room)),
    );
}
Object.assign(window, { pictures });
