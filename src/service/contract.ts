/** The one API that the window, the HTTP host and the command line share. Each feature owns its part. */
import type { ContractRouterClient } from '@orpc/contract';
import { aidContract } from './aids/contract';
import { attributionContract } from './attribution/contract';
import { designContract } from './designs/contract';
import { diagnosisContract } from './diagnosis/contract';
import { endpointContract } from './endpoints/contract';
import { episodeContract } from './episodes/contract';
import { findingContract } from './findings/contract';
import { forkContract } from './forks/contract';
import { handContract } from './hand/contract';
import { horizonContract } from './horizon/contract';
import { labellingContract } from './labelling/contract';
import { promptContract } from './prompts/contract';
import { runContract } from './runs/contract';
import { sampleContract } from './startup/contract';
import { studyContract } from './studies/contract';
import { taskContract } from './tasks/contract';
import { transferContract } from './transfer/contract';
import { workspaceContract } from './workspace/contract';

export const contract = {
  ...workspaceContract,
  ...taskContract,
  ...runContract,
  ...studyContract,
  ...endpointContract,
  ...designContract,
  ...episodeContract,
  ...diagnosisContract,
  ...findingContract,
  ...horizonContract,
  ...forkContract,
  ...attributionContract,
  ...aidContract,
  ...transferContract,
  ...labellingContract,
  ...promptContract,
  ...handContract,
  ...sampleContract,
};

export type Api = ContractRouterClient<typeof contract>;
