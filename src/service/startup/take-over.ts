import { messageOf } from '../../base/errors';
import type { Connection } from '../../store/connection';
import { explainStorage } from '../../store/faults';
import type { Workspace } from '../workspace/workspace';
import { startSamples } from './samples';

function connectionOf(workspace: Workspace): Connection | undefined {
  try {
    return workspace.db;
  } catch {
    // Every request meets the same fault, so the page shows it for as long as it lasts.
    return undefined;
  }
}

/**
 * Opens the database, and starts the samples unless they have no turn. It never throws, but gives what the user should be told.
 */
export async function takeOver(
  workspace: Workspace,
  samplesTurn: Promise<unknown> | null,
): Promise<string | null> {
  const { database } = workspace;
  const db = connectionOf(workspace);
  if (!db) return null;
  try {
    if (db.isReadOnly())
      return `This database is read-only. You can look at its runs, but not start, tag or change any.\n${database}`;
    if (samplesTurn) await startSamples(workspace, samplesTurn);
    return null;
  } catch (error) {
    return messageOf(explainStorage(database, error));
  }
}
