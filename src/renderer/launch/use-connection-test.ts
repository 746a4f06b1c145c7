import { useMutation } from '@tanstack/react-query';
import type { Inspection } from '../../models/inspect';
import { api } from '../api/client';
import { settingsIn } from '../shared/design-facts';
import { useDesigns } from '../shared/use-designs';
import { readEndpoint, shownAddress, type EndpointDraft } from './endpoint-draft';
import { readEntries, type Entries } from './entries';
import { saveTypedKey } from './keys';

interface ConnectionTest {
  readonly run: () => void;
  readonly isPending: boolean;
  readonly error: Error | null;
  readonly inspection: Inspection | undefined;
  /** What the address listed, whichever model was tested. */
  readonly listed: readonly string[];
}

/** A study's models pass or fail together. */
function merged(
  first: Inspection,
  models: readonly string[],
  each: readonly Inspection[],
): Inspection {
  const faults = each.flatMap(({ problem }, place) =>
    problem ? `${models[place]}: ${problem.message}` : [],
  );
  return {
    ...first,
    warnings: [...new Set([first, ...each].flatMap(({ warnings }) => warnings))],
    problem: faults.length > 0 ? { about: 'model', message: faults.join('\n') } : null,
  };
}

/**
 * A result holds only while all that was tested stays as it is. `requests` are the form's request settings, and
 * `models` are a study's.
 */
export function useConnectionTest(
  endpoint: EndpointDraft,
  requests: Entries = {},
  models: readonly string[] = [],
): ConnectionTest {
  const designs = useDesigns();
  const settings = settingsIn(
    designs.find(({ isPaid }) => isPaid),
    'requests',
  ).filter(({ isTested }) => isTested);
  const tested = { endpoint, models, entries: settings.map(({ name }) => requests[name]) };
  const { mutate, isPending, error, data, variables } = useMutation({
    async mutationFn(_: typeof tested) {
      await saveTypedKey(endpoint);
      const request = { ...readEndpoint(designs, endpoint), ...readEntries(settings, requests) };
      const first = await api.endpoints.check(request);
      if (first.problem) return first;
      const each = models.map((model) => api.endpoints.check({ ...request, model }));
      return merged(first, models, await Promise.all(each));
    },
  });
  const isCurrent = JSON.stringify(variables) === JSON.stringify(tested);
  const isSameAddress = !!variables && shownAddress(variables.endpoint) === shownAddress(endpoint);
  return {
    run: () => mutate(tested),
    isPending: isCurrent && isPending,
    error: isCurrent ? error : null,
    inspection: isCurrent ? data : undefined,
    listed: (isSameAddress && data?.models) || [],
  };
}
