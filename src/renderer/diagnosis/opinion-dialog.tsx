import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api, queries } from '../api/client';
import { lastAddress } from '../launch/draft';
import { EndpointForm, type EndpointFields } from '../launch/endpoint-form';
import { saveTypedKeys } from '../launch/typed-keys';
import { FormModal } from '../ui/controlled-fields';

export function OpinionDialog({
  episode,
  onClose,
}: {
  readonly episode: string;
  readonly onClose: () => void;
}): ReactNode {
  const runs = useQuery(queries.runs.list.queryOptions()).data ?? [];
  const [address, setAddress] = useState<EndpointFields>(lastAddress(runs));
  const { mutate, isPending, error, data } = useMutation({
    mutationFn: () => saveTypedKeys().then(() => api.diagnosis.ask({ episode, ...address })),
  });
  return (
    <FormModal
      title="A second opinion"
      description="One call. The model reads the steps and the unmet clauses, but no suggestion or tag. An answer that cites no real step is thrown away."
      look="wide"
      action={isPending ? 'Asking…' : 'Ask'}
      isPending={isPending}
      error={error ?? data?.refusal}
      onClose={onClose}
      onSubmit={() => mutate(undefined, { onSuccess: ({ opinion }) => opinion && onClose() })}
    >
      <EndpointForm
        value={address}
        onChange={(changes) => setAddress({ ...address, ...changes })}
      />
    </FormModal>
  );
}
