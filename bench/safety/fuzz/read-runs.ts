import { buffer } from 'node:stream/consumers';
import { issuesOf } from '../../../src/service/api/issues';
import type { Service } from '../../../src/service/service';
import { DATASET_FORMATS } from '../../../src/service/datasets/requests';
import { exportRuns } from '../../../src/service/transfer/export';
import { EXPORT_TABLES } from '../../../src/service/transfer/requests';
import { withForks } from '../../../src/store/runs';

/** A reader may refuse with a reason, as for a run of other rules or a goal that this engine cannot read. */
async function unlessRefused(answer: Promise<unknown>): Promise<void> {
  await answer.catch((error: unknown) => {
    if (issuesOf(error).length === 0) throw error;
  });
}

async function readEpisode({ api }: Service, episode: string): Promise<void> {
  const { steps, sceneHash } = await api.episodes.replay({ episode });
  await api.scenes.frozen({ hash: sceneHash });
  for (const { index } of steps) await api.episodes.calls({ episode, step: index });
  await api.episodes.peers({ episode });
  await unlessRefused(api.diagnosis.get({ episode }));
  await api.diagnosis.course({ episode });
  await api.forks.family({ episode });
  await api.forks.obstacle({ episode });
}

/** Lists, replays, diagnoses, reports and exports all that a database holds. No agent plays. */
export async function readRuns(service: Service): Promise<void> {
  const { api, workspace } = service;
  await api.modes.list();
  await api.reviews.list();
  await api.workspace.search({ text: 'cup' });
  for (const { id: run } of await api.runs.list()) {
    for (const each of withForks(workspace.db, [run])) {
      await api.runs.get({ run: each });
      for (const { id } of await api.episodes.list({ run: each })) await readEpisode(service, id);
    }
    await api.runs.tables({ runs: [run] });
    await api.runs.compare({ a: run, b: run });
    await api.attribution.status({ run });
    await api.attribution.report({ run });
    await unlessRefused(api.runs.verify({ run }));
    const runs = [run];
    for (const table of EXPORT_TABLES)
      await buffer(exportRuns(workspace, { runs, format: 'csv', table }));
    for (const format of ['jsonl', 'html', 'inspect', 'bundle'] as const)
      await buffer(exportRuns(workspace, { runs, format }));
    for (const format of DATASET_FORMATS)
      await unlessRefused(api.transfer.export({ runs, format }).then(buffer));
  }
}
