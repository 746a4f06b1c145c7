import { distanceToPolygon } from '../../sim/geometry/polygon';
import type { SceneFile } from '../../sim/scene/scene-file';
import { roomScene } from './access';
import { arrange } from './arrange';
import { bodyOf } from './body';
import { entryOf, standingNear } from './entries';
import type { AssetDatabase, House } from './house-file';
import { itemsOf, type Item } from './items';
import { numbering } from './names';
import { entriesOf, type Placement } from './placement';
import { dropped, objectReportOf, reportOf, type ImportReport, type ObjectReport } from './report';
import { planPoint, roomsBeside, type RoomFile } from './rooms';
import { nearestRoom, type Shell } from './shell';
import { sitesOf } from './site';
import { thingsOf, type Thing } from './things';

/** A picture's middle may lie a little inside its wall. */
const STRAY = 0.05;

/** Our sink has its own faucet. */
function isFaucetOfSink({ type, parent }: Item): boolean {
  return type === 'Faucet' && parent?.type === 'Sink';
}

function roomOf(rooms: readonly RoomFile[], item: Item): RoomFile | undefined {
  if (item.parent) return roomOf(rooms, item.parent);
  const room = nearestRoom(rooms, item.at);
  return distanceToPolygon(room.polygon, item.at) <= STRAY ? room : undefined;
}

/** ProcTHOR's front doors and room lights are not among its objects, and here they are. */
function fittingsOf(
  { file, frontDoors }: Shell,
  room: RoomFile,
  idFor: (name: string) => string,
): Thing[] {
  const common = { item: undefined, yaw: 0 };
  const doors = frontDoors
    .filter(({ at }) => roomsBeside([room], at).length > 0)
    .map(({ at }): Thing => ({
      ...common,
      at,
      mount: 'door',
      body: bodyOf({ id: idFor('door_frame') }, file.height),
    }));
  const lamp = bodyOf({ id: idFor('ceiling_lamp'), style: 'drum' }, file.height);
  return [...doors, { ...common, at: room.entry.at, mount: 'ceiling', body: lamp }];
}

function faucetReport({ id, type, parent }: Item, placed: readonly Placement[]): ObjectReport {
  const faucets = placed.filter(({ body }) => body.partClasses.includes('faucet'));
  const number = faucets.findIndex(({ thing }) => thing.item === parent) + 1;
  return number === 0
    ? dropped(id, type, 'Its sink was dropped.')
    : {
        source: id,
        type,
        outcome: 'mapped',
        class: 'faucet',
        ids: [`faucet_${number}`],
        change: null,
      };
}

/** Physics must be loaded. Throws a `ContentError` whose paths lead into the scene. */
export function convertHouse(
  shell: Shell,
  house: House,
  assets: AssetDatabase,
): { file: SceneFile; report: ImportReport } {
  const { rooms, height } = shell.file;
  const { items, unknown } = itemsOf(house.objects ?? [], assets);
  const next = numbering();
  const idFor = (name: string): string => `${name}_${next(name)}`;
  const thingsIn = new Map(
    rooms.map((room) => {
      const own = items.filter((item) => roomOf(rooms, item) === room && !isFaucetOfSink(item));
      const things = own.flatMap((item) => thingsOf(item, room, height, idFor));
      return [room, [...fittingsOf(shell, room, idFor), ...things]];
    }),
  );
  const things = [...thingsIn.values()].flat();

  const furnished = sitesOf(shell, things).map((site) => {
    const placed = arrange(site, thingsIn.get(site.room) ?? []);
    const scene = roomScene(site, placed);
    return { placed, scene, room: { ...site.room, entry: entryOf(scene, site) } };
  });
  const placed = furnished.flatMap((each) => each.placed);
  const agent = house.metadata?.agent;
  const first = furnished.find(({ room }) => room.id === shell.file.start);
  const file: SceneFile = {
    ...shell.file,
    ...(agent &&
      first && { startAt: standingNear(first.scene, planPoint(agent.position), agent.rotation.y) }),
    rooms: furnished.map(({ room }) => room),
    objects: entriesOf(placed),
  };

  const objects = [
    ...items.map((item) => {
      if (!roomOf(rooms, item)) return dropped(item.id, item.type, 'It lies in no room.');
      if (isFaucetOfSink(item)) return faucetReport(item, placed);
      const own = placed.filter(({ thing }) => thing.item === item);
      return objectReportOf(item, own, things.filter((thing) => thing.item === item).length);
    }),
    ...unknown.map((object) =>
      dropped(object.id, null, `The database has no asset "${object.assetId}".`),
    ),
  ];
  const added = placed.filter(({ thing }) => !thing.item).map(({ body }) => body.look.id);
  return { file, report: reportOf(file, objects, added, shell.notes) };
}
