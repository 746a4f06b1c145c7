import { useMutation } from '@tanstack/react-query';
import type { Inspection } from '../../models/inspect';
import { api } from '../api/client';
import { useDesigns } from '../shared/use-designs';
import { readEndpoint, shownAddress, type EndpointDraft } from './endpoint-draft';
import { saveTypedKey } from './keys';

interface ConnectionTest {
  readonly run: () => void;
  readonly isPending: boolean;
  readonly error: Error | null;
  readonly inspection: Inspection | undefined;
  /** The model that was tested, if one was named. */
  readonly model: string | undefined;
}

/** A result holds only while the endpoint stays at the address that was tested. */
export function useConnectionTest(endpoint: EndpointDraft): ConnectionTest {
  const designs = useDesigns();
  const { mutate, isPending, error, data, variables } = useMutation({
    async mutationFn(tested: EndpointDraft) {
      await saveTypedKey(tested);
      return api.endpoints.check(readEndpoint(designs, tested));
    },
  });
  const isCurrent = !!variables && shownAddress(variables) === shownAddress(endpoint);
  return {
    run: () => mutate(endpoint),
    isPending: isCurrent && isPending,
    error: isCurrent ? error : null,
    inspection: isCurrent ? data : undefined,
    model: variables?.model.trim() || undefined,
  };
}
