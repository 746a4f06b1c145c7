import type { ReactNode } from 'react';
import { Controller, FormProvider } from 'react-hook-form';
import { api } from '../api/client';
import { lastEndpoint, readEndpoint } from '../launch/endpoint-draft';
import { EndpointFields } from '../launch/endpoint-fields';
import { saveTypedKey } from '../launch/keys';
import { useDesigns } from '../shared/use-designs';
import { useRuns } from '../shared/use-runs';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';

export function OpinionDialog({
  episode,
  onClose,
}: {
  readonly episode: string;
  readonly onClose: () => void;
}): ReactNode {
  const designs = useDesigns();
  const form = useRequestForm({
    defaultValues: { endpoint: lastEndpoint(designs, useRuns()) },
    async send({ endpoint }) {
      const settings = readEndpoint(designs, endpoint);
      await saveTypedKey(endpoint);
      return api.diagnosis.ask({ episode, ...settings });
    },
    onSuccess({ opinion }) {
      if (opinion) onClose();
    },
  });
  return (
    <FormProvider {...form}>
      <FormDialog
        form={form}
        title="A second opinion"
        description="One call. The model reads the steps and the unmet clauses, but no suggestion or tag. An answer that cites no real step is thrown away."
        look="wide"
        action={form.isPending ? 'Asking…' : 'Ask'}
        error={form.result?.refusal}
        onClose={onClose}
      >
        <Controller
          control={form.control}
          name="endpoint"
          render={({ field }) => <EndpointFields value={field.value} onChange={field.onChange} />}
        />
      </FormDialog>
    </FormProvider>
  );
}
