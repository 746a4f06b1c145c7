import { hashOf } from '../../../src/base/hash';
import { openService } from '../../../src/service/service';

/** A hash of each episode's outcome, steps, tags and answered calls, without what differs between two executions. */
export async function recordOf(database: string, run: string): Promise<Record<string, string>> {
  const { api, workspace } = await openService({ database, create: false, onFault: console.error });
  const record: Record<string, string> = {};
  try {
    for (const { id: episode, task } of await api.episodes.list({ run })) {
      const { outcome, tokens, steps, labels } = await api.episodes.replay({ episode });
      const calls = await Promise.all(
        steps.map(({ index: step }) => api.episodes.calls({ episode, step })),
      );
      const exchanges = calls.flat().map(({ probe, messages, reply }) => [probe, messages, reply]);
      record[task] = hashOf([outcome, tokens, steps, labels, exchanges]);
    }
  } finally {
    await workspace.close();
  }
  return record;
}
