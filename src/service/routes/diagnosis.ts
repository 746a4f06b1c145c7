import { InputError } from '../../base/errors';
import { deleteRun } from '../../store/runs';
import { estimateAttribution } from '../attribution/estimate';
import { startAttribution } from '../attribution/launch';
import { attributionReport, attributionStatus } from '../attribution/report';
import { diagnosisOf } from '../diagnosis/diagnosis';
import { secondOpinion } from '../diagnosis/opinion';
import { progressOfEpisode } from '../diagnosis/steps-to-go';
import { episodeView } from '../episode-views';
import { cancelWithForks } from '../execution/cancel';
import { forkOf } from '../forks/branch';
import { familyOf } from '../forks/family';
import { startFork } from '../forks/fork';
import { getEpisode, getRun } from '../lookup';
import { whyNotExecutable } from '../verify';
import type { Routes, Routing } from './routing';

export function diagnosisRoutes({
  api,
  workspace,
  read,
}: Routing): Routes<'diagnosis' | 'forks' | 'attribution'> {
  return {
    diagnosis: {
      get: api.diagnosis.get.handler(({ input }) =>
        read((db) => diagnosisOf(db, getEpisode(db, input.episode), input.blind)),
      ),
      course: api.diagnosis.course.handler(({ input, signal }) =>
        progressOfEpisode(workspace.db, getEpisode(workspace.db, input.episode), signal),
      ),
      ask: api.diagnosis.ask.handler(({ input: { episode, ...endpoint } }) =>
        secondOpinion(workspace, episode, endpoint),
      ),
    },
    forks: {
      obstacle: api.forks.obstacle.handler(({ input }) =>
        read((db) => {
          const episode = getEpisode(db, input.episode);
          return whyNotExecutable(db, getRun(db, episode.run), episode);
        }),
      ),
      start: api.forks.start.handler(async ({ input }) => {
        const id = await startFork(workspace, input);
        return episodeView(getEpisode(workspace.db, id), []);
      }),
      family: api.forks.family.handler(({ input }) =>
        read((db) => familyOf(db, getEpisode(db, input.episode))),
      ),
      remove: api.forks.remove.handler(async ({ input }) => {
        const episode = getEpisode(workspace.db, input.episode);
        const fork = forkOf(episode);
        if (!fork) throw new InputError('This episode is no fork.');
        if (fork.arm) throw new InputError("An attribution's rerun cannot be removed by itself.");
        await cancelWithForks(workspace, episode.run);
        deleteRun(workspace.db, episode.run);
        return undefined;
      }),
    },
    attribution: {
      estimate: api.attribution.estimate.handler(({ input }) =>
        estimateAttribution(workspace.db, input),
      ),
      start: api.attribution.start.handler(async ({ input }) => {
        await startAttribution(workspace, input);
        return read((db) => attributionStatus(db, getRun(db, input.run)));
      }),
      status: api.attribution.status.handler(({ input }) =>
        read((db) => attributionStatus(db, getRun(db, input.run))),
      ),
      report: api.attribution.report.handler(({ input }) =>
        read((db) => attributionReport(db, getRun(db, input.run))),
      ),
    },
  };
}
