import { getRuns } from '../../store/lookup';
import { implementer, type Routes } from '../api/implementer';
import { readRuns } from '../runs/read';
import { resumeRuns } from '../runs/resume';
import type { Workspace } from '../workspace/workspace';
import { studyContract } from './contract';
import { readStudy, shippedStudies } from './file';
import { estimateStudy, startStudy } from './launch';

export function studyRoutes(workspace: Workspace): Routes<typeof studyContract> {
  const api = implementer(studyContract, workspace);

  return {
    studies: {
      shipped: api.studies.shipped.handler(() => shippedStudies().map(readStudy)),
      read: api.studies.read.handler(({ input }) => readStudy(input.file)),
      estimate: api.studies.estimate.handler(({ input }) => estimateStudy(workspace, input)),
      start: api.studies.start.handler(async ({ input, signal }) =>
        readRuns(workspace, await startStudy(workspace, input, signal)),
      ),
      resume: api.studies.resume.handler(async ({ input }) =>
        readRuns(workspace, await resumeRuns(workspace, getRuns(workspace.db, input.runs), input)),
      ),
    },
  };
}
