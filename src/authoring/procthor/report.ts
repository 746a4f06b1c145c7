import { planDistance } from '../../sim/geometry/vector';
import { classOf } from '../../sim/scene/model-of';
import type { SceneFile } from '../../sim/scene/scene-file';
import type { Item } from './items';
import type { Placement } from './placement';

/** What became of one of the house's objects. */
export interface ObjectReport {
  /** Its id in the house. */
  readonly source: string;
  /** ProcTHOR's, or null if the database lacks its asset. */
  readonly type: string | null;
  readonly outcome: 'mapped' | 'scenery' | 'dropped';
  readonly class: string | null;
  /** In the scene. A counter becomes several. */
  readonly ids: readonly string[];
  /** Why it was dropped, or how it was changed by more than a nudge. */
  readonly change: string | null;
}

export interface ImportReport {
  readonly scene: string;
  readonly rooms: readonly string[];
  readonly counts: Readonly<
    Record<'doorways' | 'joins' | 'windows' | ObjectReport['outcome'] | 'changed', number>
  >;
  /** How many there are of each ProcTHOR type that has no class. */
  readonly scenery: Readonly<Record<string, number>>;
  readonly objects: readonly ObjectReport[];
  /** The ids of what stands for no object of the house: front doors and ceiling lamps. */
  readonly added: readonly string[];
  readonly notes: readonly string[];
}

/** Shorter moves are not reported, since our thicker walls move nearly everything a little. */
const NUDGE = 0.35;

function changeOf(item: Item, { thing, body, at, on }: Placement): string | undefined {
  const moved = planDistance(thing.at, at);
  if (thing.mount === 'loose' && on?.host.thing.item !== item.parent) {
    return `Moved to ${on?.host.body.look.id ?? 'the floor'}.`;
  }
  if (moved > NUDGE) return `Moved ${moved.toFixed(1)} m.`;
  return body === thing.body
    ? undefined
    : `Shrunk to ${Math.round((100 * body.size[0]) / thing.body.size[0])}%.`;
}

export function dropped(source: string, type: string | null, reason: string): ObjectReport {
  return { source, type, outcome: 'dropped', class: null, ids: [], change: reason };
}

/** `wanted` is the number of things that were to stand for the item. */
export function objectReportOf(
  item: Item,
  placed: readonly Placement[],
  wanted: number,
): ObjectReport {
  const look = placed[0]?.body.look;
  if (!look) return dropped(item.id, item.type, 'There is no free place for it within reach.');
  const changes = placed.flatMap((placement) => changeOf(item, placement) ?? []);
  if (placed.length < wanted) changes.push(`Only ${placed.length} of its ${wanted} units fit.`);
  return {
    source: item.id,
    type: item.type,
    outcome: look.scenery ? 'scenery' : 'mapped',
    class: classOf(look),
    ids: placed.map(({ body }) => body.look.id),
    change: [...new Set(changes)].join(' ') || null,
  };
}

export function reportOf(
  file: SceneFile,
  objects: readonly ObjectReport[],
  added: readonly string[],
  notes: readonly string[],
): ImportReport {
  const having = (outcome: ObjectReport['outcome']): ObjectReport[] =>
    objects.filter((fate) => fate.outcome === outcome);
  const types = Map.groupBy(having('scenery'), ({ type }) => type ?? '');
  return {
    scene: file.id,
    rooms: file.rooms.map(({ id }) => id),
    counts: {
      doorways: file.doorways.length,
      joins: file.joins.length,
      windows: file.windows.length,
      mapped: having('mapped').length,
      scenery: having('scenery').length,
      dropped: having('dropped').length,
      changed: objects.filter(({ outcome, change }) => change && outcome !== 'dropped').length,
    },
    scenery: Object.fromEntries(
      [...types.keys()].sort().map((type) => [type, types.get(type)?.length ?? 0]),
    ),
    objects,
    added,
    notes,
  };
}
