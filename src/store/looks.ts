import { designOf, isPlayedByProtocol } from '../agents/registry';
import { FIRST_LOOK, LOOK, looksIn } from '../records/look';
import { specOf, type RunNotice, type RunRow } from '../records/run';
import type { Connection } from './connection';
import { addNotice, listNotices } from './notices';

/** Only each episode's first step is read, since a run may have very many calls. */
function hasStoredPictures(db: Connection, run: RunRow): boolean {
  const spec = specOf(run);
  if (!isPlayedByProtocol(run) && !designOf(spec).needsCamera?.(spec.options)) return false;
  const found = db.all(
    `SELECT 1 FROM episodes JOIN calls ON calls.episode = episodes.id AND calls.step = ifnull(fork_step, 1)
     WHERE episodes.run = :run AND image IS NOT NULL LIMIT 1`,
    { run: run.id },
  );
  return found.length > 0;
}

/** A run with pictures and no record of their look is given the first. */
export function noticesWithLook(db: Connection, run: RunRow): RunNotice[] {
  const notices = listNotices(db, run.id);
  return looksIn(notices).length === 0 && hasStoredPictures(db, run)
    ? [...notices, { model: LOOK, text: String(FIRST_LOOK) }]
    : notices;
}

/** The versions of the look that a run's agent was shown, oldest first. */
export function looksOf(db: Connection, run: RunRow): number[] {
  return looksIn(noticesWithLook(db, run));
}

export function addLooks(db: Connection, run: string, looks: readonly number[]): void {
  for (const look of looks) addNotice(db, run, String(look), LOOK);
}
