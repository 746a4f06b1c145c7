import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Flag } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { isScored } from '../../analysis/outcome';
import type { EpisodeView } from '../../service/episodes/views';
import type { HandTurn } from '../../service/hand/views';
import type { RunView } from '../../service/runs/views';
import type { Command } from '../../sim/actions/command';
import { isChallenge } from '../../sim/world/observation';
import { api, queries, queryClient } from '../api/client';
import { usePathParams } from '../navigation/hash-router';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { useRedirect } from '../navigation/use-redirect';
import { OutcomeBadge } from '../shared/marks';
import { findById } from '../shared/short-id';
import { Button } from '../ui/buttons';
import { ConfirmDialog } from '../ui/form/confirm-dialog';
import { Pending, Problem } from '../ui/notices';
import { Panes } from '../ui/panes';
import type { RenderState } from '../viewport/render-state';
import { WorldView } from '../viewport/world-view';
import { Controls } from './controls';
import { ObservationPane } from './observation-pane';
import { SCROLLABLE } from './scrollable';
import './hand.css';

function renderStateOf(
  { episode, state, before, history, observation }: HandTurn,
  picked: string | null,
): RenderState {
  const visible = observation.visible.map(({ id }) => id);
  const route = history.at(-1)?.route ?? [];
  return {
    episode,
    index: history.length,
    durationMs: 450,
    state,
    before,
    route,
    trail: [],
    action: null,
    target: null,
    isRefused: false,
    targetRoom: null,
    wanted: [],
    visible,
    missed: [],
    showsSight: false,
    picked,
  };
}

function endingOf({ outcome, observation, history }: HandTurn): string {
  if (outcome !== 'success')
    return isChallenge(observation)
      ? `It ended at step ${observation.step}.`
      : 'The task was not done.';
  const verdict = history.at(-1)?.action === 'cannot' ? 'Rightly stopped' : 'Done';
  return `${verdict}, at step ${observation.step}.`;
}

function HandEpisode({
  run,
  turn,
  episodes,
  isStale,
}: {
  readonly run: RunView;
  readonly turn: HandTurn;
  readonly episodes: readonly EpisodeView[];
  /** `turn` is still the previous episode's, while the chosen one loads. */
  readonly isStale: boolean;
}): ReactNode {
  const { episode, outcome, observation, parent, forkStep } = turn;
  const [chosen, setPicked] = useState<string | null>(null);
  const [isGivingUp, setGivingUp] = useState(false);
  const challenge = isChallenge(observation);
  const actions = useQuery(queries.hand.actions.queryOptions({ input: { challenge } })).data ?? [];
  const { mutate, mutateAsync, error, variables } = useMutation({
    async mutationFn({ episode: id, command }: { episode: string; command: Command | null }) {
      const queryKey = queries.hand.look.queryKey({ input: { episode: id } });
      // Read now, since keys that are pressed in a row each follow the last one's answer.
      const seen = queryClient.getQueryData(queryKey)?.observation.step;
      const next = await (command
        ? api.hand.act({ episode: id, action: command.action ?? '', target: command.target, seen })
        : api.hand.giveUp({ episode: id }));
      // A look that set out before the action would take the view back.
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, next);
    },
    // The next key need not wait for every other query to be refreshed.
    onSuccess: () => undefined,
    scope: { id: 'hand' },
  });
  // What was chosen or begun in one task does not go on into the next.
  const [shown, setShown] = useState(episode);
  if (shown !== episode) {
    setShown(episode);
    setPicked(null);
    setGivingUp(false);
  }
  // Only a visible object can be picked, so that a click does not reveal the id of a hidden one.
  const picked = observation.visible.find(({ id }) => id === chosen)?.id ?? null;
  const renderState = useMemo(() => renderStateOf(turn, picked), [turn, picked]);
  const isOver = isScored(outcome);
  const next = episodes.find((each) => each.id !== episode && !isScored(each.outcome));
  const place = episodes.findIndex(({ id }) => id === episode) + 1;
  const [onward, onwardText] = parent
    ? [paths.pair(parent, episode, forkStep), 'Beside its parent']
    : next
      ? [paths.play(run.id, next.id), 'Next task']
      : [paths.run(run.id), 'See the results'];
  useHotkeys('enter', () => go(onward), { enabled: isOver && !isStale });

  return (
    <Panes
      side="right"
      label="what you are told"
      aside={<ObservationPane turn={turn} picked={picked} onPick={setPicked} />}
    >
      <section className="viewer" aria-label="Play by hand" aria-busy={isStale}>
        <header>
          <h1 key={episode} {...(challenge && { className: 'whole', ...SCROLLABLE })}>
            {observation.instruction}
          </h1>
          <Button
            Icon={Flag}
            look="small"
            disabled={isOver || isStale}
            onClick={() => setGivingUp(true)}
          >
            Give up
          </Button>
          <p className="muted">
            <output aria-label="Position">
              Step {observation.step} of {observation.step + observation.stepsLeft}
            </output>{' '}
            · {parent ? 'a fork' : `task ${place} of ${episodes.length}`} in {run.name} ·{' '}
            {challenge
              ? 'It does not end by itself: say done, or cannot.'
              : 'It ends by itself once the task is done.'}
          </p>
          {!isOver && variables?.episode === episode && <Problem error={error} />}
        </header>
        <WorldView
          sceneHash={turn.sceneHash}
          renderState={renderState}
          camera="eye"
          onPick={setPicked}
        >
          {picked && (
            <p className="legend">
              <code>{picked}</code>
            </p>
          )}
          {isOver && (
            <div className="card ending" role="status">
              <OutcomeBadge outcome={outcome} />
              <h2>{endingOf(turn)}</h2>
              <div className="line">
                <a className="button" href={paths.replay(run.id, episode)}>
                  Replay it
                </a>
                <a className="button primary" href={onward} title="Enter">
                  {onwardText}
                </a>
              </div>
            </div>
          )}
        </WorldView>
        <Controls
          actions={actions}
          observation={observation}
          object={picked}
          isOver={isOver}
          onAct={(command) => isStale || mutate({ episode, command })}
        />
      </section>
      {isGivingUp && (
        <ConfirmDialog
          title="Give this task up?"
          description="It counts as a failure. To take a break, just leave: every step is saved."
          action="Give up"
          onClose={() => setGivingUp(false)}
          onConfirm={() => mutateAsync({ episode, command: null })}
        />
      )}
    </Panes>
  );
}

export function HandScreen({ run }: { readonly run: RunView }): ReactNode {
  const { episode: episodeId } = usePathParams();
  const listed = useQuery(queries.episodes.list.queryOptions({ input: { run: run.id } }));
  const episodes = listed.data ?? [];
  const id = episodeId
    ? (findById(episodes, episodeId)?.id ?? episodeId)
    : (episodes.find(({ outcome }) => !isScored(outcome)) ?? episodes[0])?.id;
  useRedirect(id && id !== episodeId && paths.play(run.id, id));
  const {
    data: turn,
    error,
    isPlaceholderData,
  } = useQuery(
    queries.hand.look.queryOptions({
      input: { episode: id ?? '' },
      enabled: !!id,
      placeholderData: keepPreviousData,
    }),
  );
  return turn ? (
    <HandEpisode run={run} turn={turn} episodes={episodes} isStale={isPlaceholderData} />
  ) : (
    <Pending error={listed.error ?? error}>Setting the apartment up…</Pending>
  );
}
