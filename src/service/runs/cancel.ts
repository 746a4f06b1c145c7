import type { Workspace } from '../workspace/workspace';
import { playingIn } from './read';

/** Settles once this process has stopped executing the run, its forks and theirs. */
export async function cancelWithForks({ db, runner }: Workspace, run: string): Promise<void> {
  await Promise.all([...new Set([run, ...playingIn(db, run)])].map((id) => runner.cancel(id)));
}
