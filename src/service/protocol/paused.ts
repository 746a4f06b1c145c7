/** An outside agent's episodes that were interrupted. They are unscored until it goes on with them. */
import { isPlayedByProtocol } from '../../agents/registry';
import { isScored } from '../../analysis/outcome';
import type { EpisodeRow } from '../../records/episode';
import type { Connection } from '../../store/connection';
import { reopenEpisode } from '../../store/episodes';
import { getRun } from '../../store/lookup';
import { addNotice } from '../../store/notices';
import { dropEpisode } from '../../store/unplayed';
import { requirePlayable } from '../execution/playable';
import { requireSameRules } from '../execution/rules-version';
import type { Enter } from './entry';
import { ProtocolError } from './messages';

const DISCARDED =
  'Some episodes were interrupted, and were discarded so that their tasks could be played again from the start.';

export function endedError({ outcome }: EpisodeRow): ProtocolError {
  return new ProtocolError(
    'episode_done',
    `The episode has ended, in ${outcome}. Send "reset" to start another.`,
  );
}

/** Call it within a write. */
function claimPaused(db: Connection, episode: EpisodeRow): void {
  if (isScored(episode.outcome)) throw endedError(episode);
  const run = getRun(db, episode.run);
  requirePlayable(run);
  if (!isPlayedByProtocol(run) || !reopenEpisode(db, episode.id))
    throw new ProtocolError(
      'unknown_episode',
      `No episode "${episode.id}" is open or paused here.`,
    );
}

export function pausedEntry(db: Connection, episode: EpisodeRow): Enter {
  return () => {
    const run = getRun(db, episode.run);
    claimPaused(db, episode);
    requireSameRules(run);
    return { run, episode: episode.id };
  };
}

/** For an agent that cannot go on without the memory that it lost. What the episode spent stays counted. */
export function discardPaused(db: Connection, episode: EpisodeRow): void {
  db.write(() => {
    claimPaused(db, episode);
    dropEpisode(db, episode.id);
    addNotice(db, episode.run, DISCARDED);
  });
}
