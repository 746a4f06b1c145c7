import { useEffect, useEffectEvent } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { Slip } from '../../analysis/stages/stages';
import { paramsOf } from '../navigation/href';
import { setParams, useVisit } from '../navigation/navigate';
import { useStoredText } from '../ui/use-preference';
import type { Frame } from './frames';
import { PLAYBACK_HOTKEYS } from './use-playhead';

interface Viewer {
  readonly episode: string;
  readonly frames: readonly Frame[];
  readonly isStale: boolean;
  readonly seek: (step: number) => void;
  readonly pick: (object: string | null) => void;
}

/** Goes to a slip and marks its object: at X for the blocker, at Shift+X for when it could have known, and on arrival at a link that names an object. */
export function useGoToSlip(
  blocker: Slip | null | undefined,
  { episode, frames, isStale, seek, pick }: Viewer,
): (slip: Pick<Slip, 'step' | 'object'>) => void {
  const [, setPane] = useStoredText('pane');
  const [, setCamera] = useStoredText('camera');
  const visit = useVisit();
  function goTo({ step, object }: Pick<Slip, 'step' | 'object'>): void {
    seek(step);
    pick(object);
    setPane('why');
    // The other cameras show only what is before the agent.
    if (object && !frames[step]?.visible.includes(object)) setCamera('dollhouse');
  }
  useHotkeys('x', () => blocker && goTo(blocker), { ...PLAYBACK_HOTKEYS, enabled: !isStale });
  const knownAt = blocker?.knownAt ?? null;
  useHotkeys('shift+x', () => blocker && knownAt !== null && goTo({ ...blocker, step: knownAt }), {
    ...PLAYBACK_HOTKEYS,
    enabled: !isStale,
  });

  const arrive = useEffectEvent(() => {
    const { object } = paramsOf(location.hash);
    if (!object) return;
    goTo({ step: visit.step ?? 0, object });
    setParams({ object: undefined });
  });
  useEffect(() => {
    if (!isStale) arrive();
  }, [visit, episode, isStale]);
  return goTo;
}
