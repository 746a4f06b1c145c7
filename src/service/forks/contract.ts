import { oc, type } from '@orpc/contract';
import { anEpisode } from '../api/inputs';
import type { EpisodeView } from '../episodes/views';
import { forkRequestSchema } from './requests';
import type { Relative } from './views';

export const forkContract = {
  forks: {
    /** Why the episode cannot be forked, or null. */
    obstacle: oc.input(anEpisode).output(type<string | null>()),
    /** It answers at once with the fork, whose `run` is its own. */
    start: oc.input(forkRequestSchema).output(type<EpisodeView>()),
    family: oc.input(anEpisode).output(type<Relative[]>()),
    /** Deletes the fork with its own forks. */
    remove: oc.input(anEpisode).output(type<undefined>()),
  },
};
