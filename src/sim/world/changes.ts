import { FLAGS } from '../scene/scene';
import type { Change, StatePatch, WorldState } from './state';

/** A step's `delta`. The pose is left out, since every observation gives it. */
export function changesOf(before: WorldState, patch: StatePatch): Change[] {
  const own = (['holding', 'highlighted'] as const)
    .filter((field) => field in patch)
    .map((field) => ({ object: 'agent', field, from: before[field], to: patch[field] ?? null }));
  const others = Object.entries(patch.objects ?? {})
    .filter(([object, after]) => after !== before.objects[object])
    .flatMap(([object, after]) =>
      [...FLAGS, 'on_top_of' as const].map((field) => ({
        object,
        field,
        from: before.objects[object]?.[field] ?? null,
        to: after[field] ?? null,
      })),
    );
  return [...others, ...own].filter(({ from, to }) => from !== to);
}
