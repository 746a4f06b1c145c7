/** A run that is played in parts, on several machines. */
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { plural } from '../../base/format';
import type { Shards } from '../../records/run';
import { shardFingerprint } from '../../records/settings/fingerprint';
import type { RunSettings } from '../../records/settings/schema';
import { contentOf } from '../tasks/content';

/** Tasks are dealt out in turn, so that every part has some of each tier. */
export function shardOf(
  settings: RunSettings,
  proved: readonly ProvedTask[],
): { readonly shards: Shards | undefined; readonly isHeld: (place: number) => boolean } {
  const { shard } = settings;
  if (shard === undefined) return { shards: undefined, isHeld: () => true };
  const [index = 1, count = 1] = shard.split('/').map(Number);
  if (count > proved.length)
    throw new InputError(`${plural(proved.length, 'task')} cannot make ${count} shards.`, 'shard');
  return {
    shards: {
      of: shardFingerprint(settings, proved.map(contentOf), count),
      count,
      held: [index],
    },
    isHeld: (place) => place % count === index - 1,
  };
}

/** Null unless some are missing. */
export function partialShards(shards: Shards | undefined): Pick<Shards, 'held' | 'count'> | null {
  return shards && shards.held.length < shards.count
    ? { held: shards.held, count: shards.count }
    : null;
}

export function shardWarnings(shards: Shards | undefined): string[] {
  if (!shards || !partialShards(shards)) return [];
  const { held, count } = shards;
  return [
    `It holds only shard${held.length === 1 ? '' : 's'} ${held.join(', ')} of ${count}, so its figures are not the whole run's. Import the others to complete it.`,
  ];
}
