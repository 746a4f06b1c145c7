import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ESTIMATE_BASIS } from '../../analysis/estimate';
import { formatCostRange, formatRange, plural } from '../../base/format';
import type { Estimate, RunView } from '../../service/runs/views';
import { api } from '../api/client';
import { closeDialog } from '../ui/dialog-host';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { toast } from '../ui/toast';

function Cost({ estimate }: { readonly estimate: Estimate }): ReactNode {
  const { episodes, tokens, cost } = estimate;
  const count = plural(episodes, 'episode');
  if (tokens[1] === 0) return <output>{count}, at no cost</output>;
  return (
    <output title={ESTIMATE_BASIS}>
      <strong>{cost ? formatCostRange(cost) : 'No price known'}</strong>
      <small className="muted block">
        {formatRange(tokens)} tokens · {count}
      </small>
    </output>
  );
}

interface Props {
  readonly rerun: RunView;
  /** The name of the run that failed its tasks. */
  readonly source: string;
}

/** Shows the cost before anything is played. */
export function PlaceboDialog({ rerun, source }: Props): ReactNode {
  const input = { run: rerun.id };
  const { data, error } = useQuery({
    queryKey: ['placebo-estimate', rerun.id],
    queryFn: () => api.runs.estimatePlacebo(input),
    // It may ask the endpoint for a price, so a write to the database must not repeat it.
    staleTime: 'static',
    gcTime: 0,
  });
  const form = useRequestForm({
    defaultValues: {},
    send: (_, signal) => api.runs.placebo(input, { signal }),
    onSuccess(placebo) {
      closeDialog();
      toast(`Started “${placebo.name}”.`);
    },
  });
  return (
    <FormDialog
      form={form}
      title="Run the placebo"
      description={
        `The agent of “${source}” plays the same tasks unchanged, with another seed. ` +
        `Only what “${rerun.name}” solves beyond that is owed to the change.`
      }
      action="Start placebo"
      isDisabled={!data}
      error={error}
      aside={data ? <Cost estimate={data} /> : !error && <span className="muted">Estimating…</span>}
      onClose={closeDialog}
    />
  );
}
