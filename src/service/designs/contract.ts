import { oc, type } from '@orpc/contract';
import type { DesignOutline } from './views';

export const designContract = {
  designs: {
    /** The registry, with all that a form needs to ask for each design's settings. */
    list: oc.output(type<DesignOutline[]>()),
  },
};
