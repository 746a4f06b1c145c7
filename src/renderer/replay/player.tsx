import { Bookmark, Film, GitFork, Link, ScanEye } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { Recording, Replay } from '../../service/episodes/views';
import { useDiagnosis } from '../diagnosis/use-diagnosis';
import { ForkDialog } from '../forks/fork-dialog';
import type { Range } from '../labelling/label-bar';
import { withParams } from '../navigation/href';
import { copyLink } from '../shared/copy-link';
import { useModes } from '../shared/use-modes';
import { IconButton } from '../ui/buttons';
import { Panes } from '../ui/panes';
import { toggled } from '../ui/toggled';
import { usePreference } from '../ui/use-preference';
import { CameraSwitch, useCamera } from '../viewport/camera-switch';
import { Stage } from '../viewport/stage';
import { beliefLane, progressLane } from './diagnosis-lanes';
import { FilmstripDialog } from './filmstrip-dialog';
import { framesOf, shotOf } from './frames';
import { Inspector } from './inspector';
import { Jumps } from './jumps';
import { lanesOf } from './lane-marks';
import { Lanes } from './lanes';
import { Legend } from './legend';
import { ObjectCard } from './object-card';
import { SideBySide } from './side-by-side';
import { Transport } from './transport';
import { ON_THE_SCRUBBER, usePlayhead } from './use-playhead';
import './replay.css';

interface Props {
  readonly recording: Recording;
  /** Absent for a plan that no agent played. */
  readonly replay?: Replay;
  /** It is still the last episode's, while the chosen one loads. */
  readonly isStale?: boolean;
  readonly isBlind?: boolean;
  /** Under the instruction. */
  readonly heading: ReactNode;
  /** Under the inspector. */
  readonly footer?: (range: Range) => ReactNode;
}

/** What the user has marked in one episode. */
interface Marks {
  readonly episode: string;
  readonly picked: string | null;
  /** Where a range to be tagged begins. */
  readonly anchor: number | null;
  readonly kept: readonly number[];
}

export function Player({
  recording,
  replay,
  isStale,
  isBlind = false,
  heading,
  footer,
}: Props): ReactNode {
  const { id, start, steps, definition } = recording;
  const frames = useMemo(() => framesOf({ start, steps }), [start, steps]);
  const isLive = replay?.outcome === 'running' || replay?.outcome === 'pending';
  const playhead = usePlayhead(id, steps.length, isLive);
  const { index, durationMs, seek } = playhead;
  const frame = frames[index] ?? frames[0];
  const camera = useCamera();
  const modes = useModes();
  const [sight, , toggleSight] = usePreference('sight', ['off', 'on'], 'off');
  const [isFilming, setFilming] = useState(false);
  const [isForking, setForking] = useState(false);
  const insight = useDiagnosis(replay, isBlind);
  const canFork = !!replay && !isBlind;

  const unmarked: Marks = { episode: id, picked: null, anchor: null, kept: [] };
  const [marks, setMarks] = useState(unmarked);
  if (marks.episode !== id) setMarks(unmarked);
  const { picked, anchor, kept } = marks;
  const mark = (changes: Partial<Marks>): void => setMarks((before) => ({ ...before, ...changes }));
  const pick = (object: string | null): void => mark({ picked: object });
  const keep = (): void => mark({ kept: toggled(kept, index).sort((a, b) => a - b) });
  const copy = (): void => copyLink(withParams(location.hash, { step: String(index) }));
  const range: Range = {
    from: Math.min(anchor ?? index, index),
    to: Math.max(anchor ?? index, index),
    isOpen: anchor !== null,
    toggle: () => mark({ anchor: anchor === null ? Math.max(1, index) : null }),
    seek,
  };
  useHotkeys('v', () => toggleSight(), ON_THE_SCRUBBER);
  useHotkeys('b', keep, ON_THE_SCRUBBER);
  useHotkeys('y', () => setForking(true), { ...ON_THE_SCRUBBER, enabled: canFork });
  useHotkeys('l', copy, ON_THE_SCRUBBER);
  useHotkeys('escape', () => mark({ picked: null, anchor: null }), ON_THE_SCRUBBER);

  const shot = useMemo(
    () => ({ ...shotOf(recording, frames, frame), durationMs, picked, showsSight: sight === 'on' }),
    [recording, frames, frame, durationMs, picked, sight],
  );
  const hasBeliefs = steps.some(
    ({ summary, targetRoom, missed }) => (summary ?? targetRoom) !== null || missed.length > 0,
  );
  const diagnosisLanes = replay && [
    progressLane(insight.course),
    ...(hasBeliefs ? [beliefLane(insight.diagnosis?.beliefs)] : []),
  ];
  const inspector = (
    <>
      <Inspector
        recording={recording}
        replay={replay}
        isBlind={isBlind}
        insight={insight}
        frames={frames}
        frame={frame}
        onSeek={seek}
        onPick={pick}
      />
      {footer?.(range)}
    </>
  );
  return (
    <Panes side="right" label="the inspector" aside={inspector}>
      <section className="theatre" aria-busy={isStale} aria-label="Replay">
        <header>
          <h1 title={definition.instruction}>{definition.instruction}</h1>
          <span className="line snug">
            <IconButton
              Icon={Bookmark}
              label="Keep this step for a filmstrip"
              keys="B"
              aria-pressed={kept.includes(index)}
              onClick={keep}
            />
            {canFork && (
              <IconButton
                Icon={GitFork}
                label="Fork from this step"
                keys="Y"
                onClick={() => setForking(true)}
              />
            )}
            {canFork && <SideBySide episode={replay} />}
            <IconButton Icon={Film} label="Save a filmstrip" onClick={() => setFilming(true)} />
            <IconButton Icon={Link} label="Copy a link to this step" keys="L" onClick={copy} />
          </span>
          {heading}
        </header>
        <Stage
          sceneHash={recording.sceneHash}
          shot={shot}
          camera={camera}
          hasInsetPlan
          onPick={pick}
          controls={
            <div className="stage-controls">
              <CameraSwitch />
              <IconButton
                Icon={ScanEye}
                label="Outline all that is in view"
                keys="V"
                aria-pressed={sight === 'on'}
                onClick={() => toggleSight()}
              />
            </div>
          }
        >
          <Legend shot={shot} />
          {picked && (
            <ObjectCard
              id={picked}
              frames={frames}
              frame={frame}
              onSeek={seek}
              onClose={() => pick(null)}
            />
          )}
        </Stage>
        <Transport playhead={playhead} isLive={isLive}>
          <Jumps frames={frames} labels={replay?.labels} playhead={playhead} />
        </Transport>
        <Lanes
          lanes={lanesOf(recording, frames, replay?.labels, modes, diagnosisLanes)}
          slots={(isLive ? recording.maxSteps : steps.length) + 1}
          playhead={playhead}
          flags={kept}
          shaded={range.isOpen ? range : undefined}
        />
      </section>
      {isForking && replay && (
        <ForkDialog replay={replay} index={index} onClose={() => setForking(false)} />
      )}
      {isFilming && (
        <FilmstripDialog
          recording={recording}
          frames={frames}
          kept={kept}
          player={replay?.player ?? 'solver'}
          onClose={() => setFilming(false)}
        />
      )}
    </Panes>
  );
}
