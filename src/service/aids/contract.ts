import { oc, type } from '@orpc/contract';
import type { AttributionEstimate } from '../../analysis/attribution/words';
import { aidChoiceSchema, aidRequestSchema } from './requests';
import type { AidReport, AidStart } from './views';

export const aidContract = {
  aids: {
    estimate: oc.input(aidChoiceSchema).output(type<AttributionEstimate>()),
    /** It answers once the reruns are stored. Asked again, it adds only those that are missing. */
    start: oc.input(aidRequestSchema).output(type<AidStart>()),
    report: oc.input(aidChoiceSchema.pick({ run: true, finding: true })).output(type<AidReport>()),
  },
};
