import { oc, type } from '@orpc/contract';
import type { FeaturedStep } from './views';

export const sampleContract = {
  samples: {
    /** The failure that a first launch opens on. Null unless this process has just given the database its samples. */
    featured: oc.output(type<FeaturedStep | null>()),
  },
};
