import { oc, type } from '@orpc/contract';
import type { ComparedFinding } from '../../analysis/findings/changes';
import type { Finding } from '../../analysis/findings/findings';
import type { FunnelBar } from '../../analysis/findings/funnel';
import { reference, someEpisodes } from '../api/inputs';

export const findingContract = {
  findings: {
    /** Largest first. */
    list: oc.input(someEpisodes).output(type<Finding[]>()),
    /** The same, each with how it stands to the run `against`. */
    compare: oc
      .input(someEpisodes.extend({ against: reference }))
      .output(type<ComparedFinding[]>()),
    funnel: oc.input(someEpisodes).output(type<FunnelBar[]>()),
  },
};
