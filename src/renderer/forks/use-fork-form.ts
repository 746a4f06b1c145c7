import { useQuery } from '@tanstack/react-query';
import type { Replay } from '../../service/episodes/views';
import type { ForkRequest } from '../../service/forks/requests';
import type { Relative } from '../../service/forks/views';
import { api, queries } from '../api/client';
import { saveTypedKey } from '../launch/keys';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { isByHand } from '../shared/design-facts';
import { useDesign, useDesigns } from '../shared/use-designs';
import { useRequestForm, type RequestForm } from '../ui/form/use-request-form';
import {
  NO_CHANGES,
  ownerOf,
  readChanges,
  readEdits,
  shownEndpoint,
  type ForkDraft,
  type Successor,
} from './fork-draft';

interface ForkForm {
  readonly form: RequestForm<ForkDraft, string>;
  readonly step: number;
  /** What the agent that goes on would be told at that step. */
  readonly storedSummary: string;
  /** Both are undefined until the episode's family has loaded. */
  readonly owner: Relative | undefined;
  readonly successor: Successor | undefined;
}

export function useForkForm(replay: Replay, index: number, onClose: () => void): ForkForm {
  const episode = replay.id;
  const designs = useDesigns();
  const form = useRequestForm<ForkDraft, string>({
    defaultValues: {
      step: Math.max(1, index),
      agent: '',
      summary: null,
      targetRoom: '',
      action: '',
      target: '',
      changes: {},
    },
    send: start,
    onSuccess(href) {
      onClose();
      go(href);
    },
  });
  const step = form.watch('step') ?? 1;
  const family = useQuery(queries.forks.family.queryOptions({ input: { episode } })).data;
  const owner = ownerOf(family ?? [], episode, step);
  const played = useDesign(owner?.agent);
  const own = played?.outside ? undefined : played;
  const design = useDesign(form.watch('agent')) ?? own ?? designs.find(isByHand);
  const { data: parent } = useQuery(
    queries.runs.request.queryOptions({ input: { run: owner?.run ?? '' }, enabled: !!own }),
  );
  const successor = owner &&
    design && {
      key: `${design.name} ${owner.run}`,
      design,
      parent,
      inheritsEndpoint: !!own?.isPaid,
    };

  // A conversation that takes over from another design is not told that one's summary.
  const isTold = design === own || !design?.isConversation;
  const storedSummary = (isTold && replay.steps[step - 1]?.summary) || '';

  async function start(draft: ForkDraft, signal: AbortSignal): Promise<string> {
    if (!successor) throw new Error('The episode has not loaded yet.');
    const changes = draft.changes[successor.key] ?? NO_CHANGES;
    const endpoint = shownEndpoint(successor, changes);
    const request: ForkRequest = {
      episode,
      step,
      agent: successor.design.name as ForkRequest['agent'],
      ...readEdits(draft, successor.design, storedSummary),
      ...readChanges(designs, successor, changes),
    };
    if (endpoint) await saveTypedKey(endpoint);
    signal.throwIfAborted();
    const started = await api.forks.start(request);
    if (isByHand(successor.design)) return paths.play(started.fork?.home ?? '', started.id);
    // The form was closed while the service checked the endpoint.
    if (signal.aborted) await api.runs.cancel({ run: started.run });
    return paths.pair(started.parent ?? episode, started.id, step);
  }

  return { form, step, storedSummary, owner, successor };
}
