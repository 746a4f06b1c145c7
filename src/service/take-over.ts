import { accessSync, constants } from 'node:fs';
import { messageOf } from '../sim/faults';
import { explainStorage } from '../store/faults';
import { releaseOwnLeases } from '../store/leases';
import { startSamples } from './samples';
import type { Workspace } from './workspace';

function isWritable(file: string): boolean {
  try {
    accessSync(file, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Frees what a crashed thread of this process left running, and starts the samples. It never throws, but gives what the user should be told. */
export async function takeOver(
  workspace: Workspace,
  playsSamples: boolean,
): Promise<string | null> {
  const { database } = workspace;
  try {
    releaseOwnLeases(workspace.db);
    if (!isWritable(database))
      return `${database} is read-only. You can look at its runs, but not start, tag or change any.`;
    if (playsSamples) await startSamples(workspace);
    return null;
  } catch (error) {
    return messageOf(explainStorage(database, error));
  }
}
