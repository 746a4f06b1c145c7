import { oc, type } from '@orpc/contract';
import type { Horizon } from '../../analysis/horizon/horizon';
import { someEpisodes } from '../api/inputs';

export const horizonContract = {
  horizons: {
    /** One for each family of challenge that has a scored episode. */
    list: oc.input(someEpisodes).output(type<Horizon[]>()),
  },
};
