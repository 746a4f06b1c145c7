import { Ban, DoorOpen, Flag, MessageSquare, Tag, type LucideIcon } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { Label } from '../../records/tag';
import { IconButton } from '../ui/buttons';
import { changesOf, type Frame } from './frames';
import { messagesOf } from './messages';
import { PLAYBACK_HOTKEYS, type Playhead } from './use-playhead';

interface JumpProps {
  readonly name: string;
  readonly hotkey: string;
  readonly Icon: LucideIcon;
  readonly stops: readonly number[];
  readonly playhead: Playhead;
}

/** Seeks to the next stop, or with Shift the previous, and wraps around. */
function Jump({ name, hotkey, Icon, stops, playhead: { index, seek } }: JumpProps): ReactNode {
  const jump = ({ shiftKey }: { readonly shiftKey: boolean }): void => {
    const next = shiftKey
      ? (stops.findLast((stop) => stop < index) ?? stops.at(-1))
      : (stops.find((stop) => stop > index) ?? stops[0]);
    if (next !== undefined) seek(next);
  };
  useHotkeys([hotkey, `shift+${hotkey}`], jump, PLAYBACK_HOTKEYS);
  return (
    <IconButton
      Icon={Icon}
      label={`Next ${name}`}
      keys={`${hotkey.toUpperCase()}; with Shift, the previous`}
      disabled={stops.length === 0}
      onClick={jump}
    />
  );
}

interface Props {
  readonly frames: readonly Frame[];
  readonly labels: readonly Label[] | undefined;
  readonly playhead: Playhead;
}

export function Jumps({ frames, labels, playhead }: Props): ReactNode {
  const stops = useMemo(() => {
    const where = (test: (frame: Frame) => unknown): number[] =>
      frames.filter(test).map(({ index }) => index);
    return {
      refusals: where(({ step }) => step?.reason),
      rooms: changesOf(frames, ({ room }) => room),
      goal: changesOf(frames, ({ met }) => met.join()),
      messages: where(({ step }) => messagesOf(step).length > 0),
    };
  }, [frames]);
  return (
    <>
      <span className="muted jump-title">Jump to</span>
      <Jump name="refusal" hotkey="r" Icon={Ban} playhead={playhead} stops={stops.refusals} />
      <Jump name="room change" hotkey="m" Icon={DoorOpen} playhead={playhead} stops={stops.rooms} />
      <Jump name="goal change" hotkey="g" Icon={Flag} playhead={playhead} stops={stops.goal} />
      {frames[0]?.state.challenge && (
        <Jump
          name="message"
          hotkey="u"
          Icon={MessageSquare}
          playhead={playhead}
          stops={stops.messages}
        />
      )}
      {labels && (
        <Jump
          name="tag"
          hotkey="t"
          Icon={Tag}
          playhead={playhead}
          stops={labels.map(({ step }) => step ?? 0).sort((a, b) => a - b)}
        />
      )}
    </>
  );
}
