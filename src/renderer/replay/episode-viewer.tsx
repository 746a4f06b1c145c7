import { Bookmark, Crosshair, Film, GitFork, Link, ScanEye } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { Recording, Replay } from '../../service/episodes/views';
import { useDiagnosis } from '../diagnosis/use-diagnosis';
import { ForkDialog } from '../forks/fork-dialog';
import type { TagRange } from '../labelling/label-bar';
import { withParams } from '../navigation/href';
import { copyLink } from '../shared/copy-link';
import { useModes } from '../shared/use-modes';
import { IconButton } from '../ui/buttons';
import { Panes } from '../ui/panes';
import { toggled } from '../ui/toggled';
import { usePreference } from '../ui/use-preference';
import { CameraSwitch, useCamera } from '../viewport/camera-switch';
import { WorldView } from '../viewport/world-view';
import { challengeLanes } from './challenge-lanes';
import { beliefLane, progressLane } from './diagnosis-lanes';
import { FilmDialog } from './film/film-dialog';
import { framesOf, renderStateOf } from './frames';
import { Inspector } from './inspector';
import { InstructionHeading } from './instruction-heading';
import { Jumps } from './jumps';
import { lanesOf } from './lane-marks';
import { Lanes } from './lanes';
import { Legend } from './legend';
import { ObjectCard } from './object-card';
import { PlaybackControls } from './playback-controls';
import { SideBySide } from './side-by-side';
import { useGoToSlip } from './use-go-to-slip';
import { usePlayer } from './use-player';
import { PLAYBACK_HOTKEYS, usePlayhead } from './use-playhead';
import { useSetting } from './use-setting';
import './replay.css';

interface Props {
  readonly recording: Recording;
  /** Absent for a plan that no agent played. */
  readonly replay?: Replay;
  /** `recording` is still the previous episode's, while the chosen one loads. */
  readonly isStale?: boolean;
  readonly isBlind?: boolean;
  /** Shown under the instruction. */
  readonly heading: ReactNode;
  /** Shown under the inspector. */
  readonly footer?: (range: TagRange) => ReactNode;
}

/** What the user has marked in one episode. */
interface Marks {
  readonly episode: string;
  readonly picked: string | null;
  /** Where a range to be tagged begins. */
  readonly anchor: number | null;
  readonly bookmarks: readonly number[];
  readonly dialog: 'fork' | 'film' | null;
}

/** One episode or plan: the 3D view, the playback controls, the lanes and the inspector. */
export function EpisodeViewer({
  recording,
  replay,
  isStale = false,
  isBlind = false,
  heading,
  footer,
}: Props): ReactNode {
  const { id, start, steps, definition } = recording;
  const frames = useMemo(() => framesOf({ start, steps }), [start, steps]);
  const isLive = replay?.outcome === 'running' || replay?.outcome === 'pending';
  const playhead = usePlayhead(id, [recording], isLive, isStale);
  const { index, durationMs, seek } = playhead;
  const frame = frames[index] ?? frames[0];
  const camera = useCamera();
  const modes = useModes();
  const [sight, , toggleSight] = usePreference('sight', ['off', 'on'], 'off');
  const diagnosisState = useDiagnosis(replay, isBlind);
  const player = usePlayer(replay);
  const canFork = !!replay && !isBlind;

  const unmarked: Marks = { episode: id, picked: null, anchor: null, bookmarks: [], dialog: null };
  const [marks, setMarks] = useState(unmarked);
  const [chosenRule, chooseRule] = useState<number | null>(null);
  if (marks.episode !== id) {
    setMarks(unmarked);
    chooseRule(null);
  }
  const { picked, anchor, bookmarks, dialog } = marks;
  const mark = (changes: Partial<Marks>): void => setMarks((before) => ({ ...before, ...changes }));
  const pick = (object: string | null): void => mark({ picked: object });
  const toggleBookmark = (): void =>
    mark({ bookmarks: toggled(bookmarks, index).sort((a, b) => a - b) });
  const copy = (): void => copyLink(withParams(location.hash, { step: String(index) }));
  const range: TagRange = {
    from: Math.min(anchor ?? index, index),
    to: Math.max(anchor ?? index, index),
    isOpen: anchor !== null,
    toggle: () => mark({ anchor: anchor === null ? Math.max(1, index) : null }),
    seek,
  };
  const blocker = diagnosisState.diagnosis?.blocker;
  const goToSlip = useGoToSlip(blocker, { episode: id, frames, isStale, seek, pick });
  useHotkeys('v', () => toggleSight(), PLAYBACK_HOTKEYS);
  const whileShown = { ...PLAYBACK_HOTKEYS, enabled: !isStale };
  useHotkeys('b', toggleBookmark, whileShown);
  useHotkeys('y', () => canFork && mark({ dialog: 'fork' }), whileShown);
  useHotkeys('l', copy, whileShown);
  useHotkeys('escape', () => mark({ picked: null, anchor: null }), PLAYBACK_HOTKEYS);

  const renderState = useMemo(
    () => ({
      ...renderStateOf(recording, frames, frame),
      durationMs,
      picked,
      showsSight: sight === 'on',
    }),
    [recording, frames, frame, durationMs, picked, sight],
  );
  const setting = useSetting(recording);
  const { progress, diagnosis } = diagnosisState;
  const lanes = useMemo(() => {
    const hasBeliefs = recording.steps.some(
      ({ summary, thought, targetRoom, missed }) =>
        (summary ?? thought ?? targetRoom) !== null || missed.length > 0,
    );
    return lanesOf(recording, frames, replay?.labels, modes, [
      ...(replay ? [progressLane(progress)] : []),
      ...(setting ? challengeLanes(setting, frames, chosenRule) : []),
      ...(replay && hasBeliefs ? [beliefLane(diagnosis?.beliefs)] : []),
    ]);
  }, [recording, frames, replay, modes, progress, diagnosis, setting, chosenRule]);
  const inspector = (
    <>
      <Inspector
        recording={recording}
        replay={replay}
        isBlind={isBlind}
        diagnosisState={diagnosisState}
        frames={frames}
        frame={frame}
        onSeek={seek}
        onPick={pick}
        onSlip={goToSlip}
        onFork={(step) => {
          seek(step);
          mark({ dialog: 'fork' });
        }}
        setting={setting}
        chosenRule={chosenRule}
        onChooseRule={chooseRule}
      />
      {footer?.(range)}
    </>
  );
  return (
    <Panes side="right" label="the inspector" aside={inspector}>
      <section className="viewer" aria-busy={isStale} aria-label="Replay">
        <header>
          <InstructionHeading task={definition} />
          <span className="line snug" inert={isStale}>
            <IconButton
              Icon={Bookmark}
              label="Keep this step for a filmstrip"
              keys="B"
              aria-pressed={bookmarks.includes(index)}
              onClick={toggleBookmark}
            />
            {canFork && (
              <IconButton
                Icon={GitFork}
                label="Fork from this step"
                keys="Y"
                onClick={() => mark({ dialog: 'fork' })}
              />
            )}
            {canFork && !replay.fork?.aid && <SideBySide episode={replay} />}
            <IconButton
              Icon={Film}
              label="Save a film or filmstrip"
              onClick={() => mark({ dialog: 'film' })}
            />
            <IconButton Icon={Link} label="Copy a link to this step" keys="L" onClick={copy} />
          </span>
          {heading}
        </header>
        <WorldView
          sceneHash={recording.sceneHash}
          renderState={renderState}
          camera={camera}
          hasInsetPlan
          onPick={pick}
          controls={
            <div className="world-view-controls">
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
          <Legend renderState={renderState} />
          {picked && (
            <ObjectCard
              id={picked}
              frames={frames}
              frame={frame}
              onSeek={seek}
              onClose={() => pick(null)}
            />
          )}
        </WorldView>
        <PlaybackControls playhead={playhead} isLive={isLive}>
          <Jumps frames={frames} labels={replay?.labels} playhead={playhead} />
          {blocker && (
            <IconButton
              Icon={Crosshair}
              label="The blocker"
              keys="X"
              onClick={() => goToSlip(blocker)}
            />
          )}
        </PlaybackControls>
        <Lanes
          lanes={lanes}
          slots={(isLive ? recording.maxSteps : steps.length) + 1}
          playhead={playhead}
          flags={bookmarks}
          shaded={range.isOpen ? range : undefined}
        />
      </section>
      {dialog === 'fork' && replay && (
        <ForkDialog replay={replay} index={index} onClose={() => mark({ dialog: null })} />
      )}
      {dialog === 'film' && (
        <FilmDialog
          recording={recording}
          sides={[
            {
              ...recording,
              player: replay ? player : 'solver',
              outcome: replay?.outcome,
              blocker: blocker ?? null,
            },
          ]}
          bookmarks={bookmarks}
          onClose={() => mark({ dialog: null })}
        />
      )}
    </Panes>
  );
}
