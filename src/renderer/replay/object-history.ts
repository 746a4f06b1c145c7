import { formatCommand } from '../../sim/actions/command';
import { describeState } from '../../sim/world/state-words';
import type { Frame } from './frames';

export interface ObjectEvent {
  readonly step: number;
  readonly text: string;
}

export function stateOf(id: string, { state }: Frame): string {
  const own = state.objects[id] ?? {};
  return [
    state.holding === id && 'held',
    describeState(own),
    own.spot && !own.on_top_of && 'on the floor',
    own.spot && `in the ${own.spot.room}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Each time that an object came into view, left it, was aimed at or changed. */
export function historyOf(id: string, frames: readonly Frame[]): ObjectEvent[] {
  return frames.flatMap((frame) => {
    const { index, step, visible } = frame;
    const before = frames[index - 1];
    const [was, is] = [before?.visible.includes(id) ?? false, visible.includes(id)];
    const texts = [
      step?.target === id &&
        `${formatCommand({ ...step, target: null })}${step.reason ? `, refused as ${step.reason}` : ''}`,
      stateOf(id, frame) !== (before ? stateOf(id, before) : '') &&
        `${before ? 'now' : 'starts'} ${stateOf(id, frame)}`,
      was !== is && (is ? 'in view' : 'out of view'),
    ].filter(Boolean);
    return texts.length > 0 ? [{ step: index, text: texts.join('; ') }] : [];
  });
}
