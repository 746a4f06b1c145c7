import { oc, type } from '@orpc/contract';
import type { AttributionEstimate } from '../../analysis/attribution/words';
import { aRun } from '../api/inputs';
import { attributionRequestSchema } from './requests';
import type { AttributionReport, AttributionStatus } from './views';

export const attributionContract = {
  attribution: {
    estimate: oc.input(attributionRequestSchema).output(type<AttributionEstimate>()),
    /** It answers at once. Asked again, it goes on from where it was. */
    start: oc.input(attributionRequestSchema).output(type<AttributionStatus>()),
    status: oc.input(aRun).output(type<AttributionStatus>()),
    report: oc.input(aRun).output(type<AttributionReport>()),
  },
};
