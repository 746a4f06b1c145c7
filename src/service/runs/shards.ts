/** A run that is played in parts, on several machines. */
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { plural } from '../../base/format';
import type { Shards } from '../../records/run';
import { shardFingerprint } from '../../records/settings/fingerprint';
import { limitsUnder } from '../../records/settings/limits';
import type { RunSettings } from '../../records/settings/schema';
import { contentOf } from '../tasks/content';

/** Tasks are dealt out in turn, so that every part has some of each tier. Twins go together. */
export function shardOf(
  settings: RunSettings,
  proved: readonly ProvedTask[],
): { readonly shards: Shards | undefined; readonly isHeld: (place: number) => boolean } {
  const { shard } = settings;
  if (shard === undefined) return { shards: undefined, isHeld: () => true };
  const [index = 1, count = 1] = shard.split('/').map(Number);
  const hands = [
    ...Map.groupBy(proved.keys(), (place) => proved[place]?.task.pair ?? place).values(),
  ];
  if (count > hands.length)
    throw new InputError(
      `${plural(proved.length, 'task')} cannot make ${count} shards${hands.length < proved.length ? ' without parting twins' : ''}.`,
      'shard',
    );
  const held = new Set(hands.filter((_, turn) => turn % count === index - 1).flat());
  const content = proved.map((each) =>
    each.task.maxSteps === undefined
      ? contentOf(each)
      : [...contentOf(each), limitsUnder(settings, each.task).maxSteps],
  );
  return {
    shards: {
      of: shardFingerprint(settings, content, count),
      count,
      held: [index],
    },
    isHeld: (place) => held.has(place),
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
    `It holds only shard${held.length === 1 ? '' : 's'} ${held.join(', ')} of ${count}, so its figures are not the whole run's. ` +
      'Import the others to complete it.',
  ];
}
