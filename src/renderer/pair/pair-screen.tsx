import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Film, Maximize2, Split } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { StepProgress } from '../../analysis/diagnosis/step-progress';
import { sideTitle } from '../../analysis/film';
import { clipped } from '../../base/errors';
import { isScored } from '../../analysis/outcome';
import { plural } from '../../base/format';
import type { EpisodeView, Replay } from '../../service/episodes/views';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { useDiagnosis } from '../diagnosis/use-diagnosis';
import { usePathParams } from '../navigation/hash-router';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { progressLane } from '../replay/diagnosis-lanes';
import { FilmDialog } from '../replay/film/film-dialog';
import { framesOf, renderStateOf, type Frame } from '../replay/frames';
import {
  refusedLane,
  roomLane,
  roomLook,
  spanMarks,
  tinted,
  type Lane,
} from '../replay/lane-marks';
import { Lanes } from '../replay/lanes';
import { PlaybackControls } from '../replay/playback-controls';
import { SummaryTimeline } from '../replay/summary-timeline';
import { PLAYBACK_HOTKEYS, usePlayhead } from '../replay/use-playhead';
import { resolveColour, runColour } from '../shared/colours';
import { OutcomeBadge } from '../shared/marks';
import { outcomeMark } from '../shared/outcome-mark';
import { runTitle } from '../shared/run-facts';
import { Button, IconButton } from '../ui/buttons';
import { Dot } from '../ui/dot';
import { Empty, Pending } from '../ui/notices';
import { Select } from '../ui/select';
import { CameraSwitch, useCamera } from '../viewport/camera-switch';
import { FloorPlan } from '../viewport/floor-plan';
import { WorldView } from '../viewport/world-view';
import { describeDivergence, divergenceOf } from './divergence';
import { EpisodeTrouble } from './episode-trouble';
import './pair.css';

function lanesOf(
  sides: readonly { readonly frames: readonly Frame[]; readonly replay: Replay }[],
  progresses: readonly (StepProgress | null | undefined)[],
): Lane[] {
  const room = roomLook(sides.flatMap(({ frames }) => frames));
  return sides.flatMap(({ frames, replay: { goal } }, index) => {
    const side = index === 0 ? 'A' : 'B';
    const wanted = goal.filter(({ preserve }) => !preserve);
    const metIn = ({ met }: Frame): number => wanted.filter(({ id }) => met.includes(id)).length;
    return [
      { ...progressLane(progresses[index], `${side} · Steps to go`), isTall: false },
      roomLane(frames, room, `${side} · Room`),
      {
        title: `${side} · Goal`,
        marks: spanMarks(
          frames,
          (frame) => (metIn(frame) > 0 ? `${metIn(frame)} of ${wanted.length}` : null),
          () => ({ ...tinted('var(--good)', 35)(), isCaptioned: true }),
        ),
      },
      refusedLane(frames, `${side} · Refused`),
    ];
  });
}

function homeOf({ run, fork }: Replay): string {
  return fork?.home ?? run;
}

function titleOf(
  { run: id, repeat, outcome, fork, forkStep }: Omit<EpisodeView, 'steps'>,
  runs: readonly RunView[],
): string {
  const run = runs.find((each) => each.id === id);
  const name = fork
    ? [`Fork from step ${forkStep ?? 1}: ${fork.title}`]
    : [run && runTitle(run), repeat > 0 && `#${repeat + 1}`];
  return [outcomeMark(outcome), ...name].filter(Boolean).join(' ');
}

function Pair({
  runs,
  a,
  b,
}: {
  readonly runs: readonly RunView[];
  readonly a: Replay;
  readonly b: Replay;
}): ReactNode {
  const playhead = usePlayhead(`${a.id} ${b.id}`, [a, b], false);
  const { index, durationMs, seek } = playhead;
  const camera = useCamera();
  const [isFilming, setFilming] = useState(false);
  const scene = useQuery(queries.scenes.frozen.queryOptions({ input: { hash: a.sceneHash } })).data;
  const peers = useQuery(
    queries.episodes.peers.queryOptions({
      input: { episode: a.id },
      placeholderData: keepPreviousData,
    }),
  ).data;
  const family = useQuery(queries.forks.family.queryOptions({ input: { episode: a.id } })).data;
  const choices = new Map(
    [...(peers ?? []), ...(family ?? []), a, b].map((each) => [each.id, titleOf(each, runs)]),
  );
  const diagnoses = [useDiagnosis(a, false), useDiagnosis(b, false)];
  const progresses = diagnoses.map(({ progress }) => progress);
  const actions = useQuery(
    queries.hand.actions.queryOptions({ input: { challenge: a.tier === 'challenge' } }),
  ).data;
  const { action, world } = actions
    ? divergenceOf(a.steps, b.steps, actions)
    : { action: null, world: null };
  const jump = (): void => seek(action ?? index);
  useHotkeys('d', jump, PLAYBACK_HOTKEYS);

  const recorded = useMemo(
    () => [a, b].map((replay) => ({ replay, frames: framesOf(replay) })),
    [a, b],
  );
  const sides = recorded.map(({ replay, frames }, place) => {
    const frame = frames[Math.min(index, replay.steps.length)] ?? frames[0];
    const colour =
      homeOf(a) === homeOf(b) && place === 1
        ? 'var(--none)'
        : runColour(runs, { id: homeOf(replay) }, [{ id: homeOf(a) }, { id: homeOf(b) }]);
    return {
      replay,
      frame,
      colour,
      beliefs: diagnoses[place]?.diagnosis?.beliefs,
      letter: place === 0 ? 'A' : 'B',
      renderState: {
        ...renderStateOf(replay, frames, frame),
        durationMs,
        colour: resolveColour(colour),
      },
    };
  });
  const [first, second] = sides.map(({ replay, frame, colour, beliefs, letter, renderState }) => (
    <section key={letter} className="pair-side" aria-label={`Episode ${letter}`}>
      <h2 className="line">
        <Dot colour={colour} />
        {letter}
        <Select
          label={`Episode ${letter}`}
          options={[...choices]}
          value={replay.id}
          onChange={(id) =>
            go(letter === 'A' ? paths.pair(id, b.id) : paths.pair(a.id, id), { replace: true })
          }
        />
        <OutcomeBadge outcome={replay.outcome} />
        <small className="last">
          {index > replay.steps.length && isScored(replay.outcome)
            ? `ended at ${replay.steps.length}`
            : plural(replay.steps.length, 'step')}
        </small>
        <a
          className="button quiet"
          href={paths.replay(homeOf(replay), replay.id, { step: String(frame.index) })}
          title="Open this episode alone"
          aria-label={`Open episode ${letter} alone`}
        >
          <Maximize2 />
        </a>
      </h2>
      <EpisodeTrouble key={replay.id} replay={replay} />
      <WorldView sceneHash={replay.sceneHash} renderState={renderState} camera={camera} />
      <div className="pane">
        <SummaryTimeline steps={replay.steps} beliefs={beliefs} index={frame.index} onSeek={seek} />
      </div>
    </section>
  ));

  return (
    <div className="pair-screen">
      <header className="line">
        <h1 className="grow" title={clipped(a.instruction)}>
          <span className="muted">{a.task}</span> {a.instruction}
        </h1>
        <CameraSwitch />
        <IconButton Icon={Film} label="Save a film or filmstrip" onClick={() => setFilming(true)} />
      </header>
      <div className="pair-sides">
        {first}
        <section className="pair-middle" aria-label="Both routes">
          {scene && <FloorPlan scene={scene} walks={sides} />}
          <p className="muted">{actions && describeDivergence(action, world)}</p>
          <Button Icon={Split} title="D" disabled={action === null} onClick={jump}>
            Jump to the divergence
          </Button>
        </section>
        {second}
      </div>
      <PlaybackControls playhead={playhead}>{null}</PlaybackControls>
      <Lanes
        lanes={lanesOf(recorded, progresses)}
        slots={playhead.last + 1}
        playhead={playhead}
        flags={action === null ? [] : [action]}
      />
      {isFilming && (
        <FilmDialog
          recording={a}
          sides={[a, b].map((replay, place) => ({
            ...replay,
            player: sideTitle(replay),
            blocker: diagnoses[place]?.diagnosis?.blocker ?? null,
          }))}
          onClose={() => setFilming(false)}
        />
      )}
    </div>
  );
}

/** Two episodes of one task, on one playhead. */
export function PairScreen({ runs }: { readonly runs: readonly RunView[] }): ReactNode {
  const ids = usePathParams();
  const a = useQuery(
    queries.episodes.replay.queryOptions({
      input: { episode: ids.a ?? '' },
      placeholderData: keepPreviousData,
    }),
  );
  const b = useQuery(
    queries.episodes.replay.queryOptions({
      input: { episode: ids.b ?? '' },
      placeholderData: keepPreviousData,
    }),
  );
  if (!a.data || !b.data)
    return <Pending error={a.error ?? b.error}>Loading both episodes…</Pending>;
  if (a.data.taskHash !== b.data.taskHash)
    return (
      <Empty title="These are different tasks">
        Only episodes of the same task, in the same scene, can share a playhead.
      </Empty>
    );
  return <Pair runs={runs} a={a.data} b={b.data} />;
}
