/** A run that is played in parts, on several machines. */
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { plural } from '../../base/format';
import { hashOf } from '../../base/hash';
import { memo } from '../../base/memo';
import type { Shards } from '../../records/run';
import { shardFingerprint } from '../../records/settings/fingerprint';
import type { RunSettings } from '../../records/settings/schema';
import type { Scene } from '../../sim/scene/scene';

const hashOfScene = memo((scene: Scene) => hashOf(scene));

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
  const tasks = proved.map(({ task, simulation }) => [
    task.id,
    task.instruction,
    task.goal,
    simulation.start,
    hashOfScene(simulation.scene),
  ]);
  return {
    shards: {
      of: shardFingerprint(settings, tasks, count),
      count,
      held: [index],
    },
    isHeld: (place) => place % count === index - 1,
  };
}

export function shardWarnings(shards: Shards | undefined): string[] {
  if (!shards || shards.held.length === shards.count) return [];
  const { held, count } = shards;
  return [
    `It holds only shard${held.length === 1 ? '' : 's'} ${held.join(', ')} of ${count}, so its figures are not the whole run's. "prism import" adds the others.`,
  ];
}
