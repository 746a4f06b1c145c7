import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { ModelCall } from '../../models/call';
import { anEpisode, someEpisodes } from '../api/inputs';
import { blindSchema } from './blind';
import type { EpisodeView, ListedEpisode, Replay } from './views';

export const episodeContract = {
  episodes: {
    list: oc.input(someEpisodes).output(type<ListedEpisode[]>()),
    /** The episodes that could share a playhead with this one, and itself. */
    peers: oc.input(anEpisode).output(type<EpisodeView[]>()),
    /** `blind` leaves out who played, the suggestions, and all labels but that author's blind ones. */
    replay: oc.input(anEpisode.extend({ blind: blindSchema.optional() })).output(type<Replay>()),
    calls: oc
      .input(anEpisode.extend({ step: z.int().min(1), blind: z.boolean().optional() }))
      .output(type<ModelCall[]>()),
  },
};
