import { getEpisode } from '../../store/lookup';
import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { diagnosisContract } from './contract';
import { diagnosisOf } from './diagnosis';
import { secondOpinion } from './opinion';
import { progressOfEpisode } from './steps-to-go';

export function diagnosisRoutes(workspace: Workspace): Routes<typeof diagnosisContract> {
  const api = implementer(diagnosisContract, workspace);

  return {
    diagnosis: {
      get: api.diagnosis.get.handler(({ input }) =>
        workspace.read((db) => diagnosisOf(db, getEpisode(db, input.episode), input.blind)),
      ),
      course: api.diagnosis.course.handler(({ input, signal }) =>
        progressOfEpisode(workspace.db, getEpisode(workspace.db, input.episode), signal),
      ),
      ask: api.diagnosis.ask.handler(({ input: { episode, ...endpoint } }) =>
        secondOpinion(workspace, episode, endpoint),
      ),
    },
  };
}
