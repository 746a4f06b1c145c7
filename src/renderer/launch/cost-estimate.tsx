import { useMutation } from '@tanstack/react-query';
import { Calculator } from 'lucide-react';
import type { ReactNode } from 'react';
import { ESTIMATE_BASIS } from '../../analysis/estimate';
import { formatCostRange, formatRange, plural } from '../../base/format';
import { useDesigns } from '../shared/use-designs';
import { Button } from '../ui/buttons';
import { estimateDraft } from './send';
import { useDraft } from './use-draft';

interface Props {
  readonly name: string;
  readonly onError: (error: unknown) => void;
}

/** An estimate shows only while the form holds the values that it was made for. */
export function CostEstimate({ name, onError }: Props): ReactNode {
  const designs = useDesigns();
  const { draft } = useDraft();
  const values = JSON.stringify(draft);
  const { mutate, isPending, data } = useMutation({
    mutationFn: async () => ({ values, ...(await estimateDraft(designs, draft, name)) }),
    onError,
  });
  if (data?.values !== values)
    return (
      <Button Icon={Calculator} disabled={isPending} onClick={() => mutate()}>
        {isPending ? 'Counting tokens…' : 'Estimate cost'}
      </Button>
    );
  return (
    <output title={ESTIMATE_BASIS}>
      <strong>{data.cost ? formatCostRange(data.cost) : 'No price known'}</strong> ·{' '}
      {formatRange(data.tokens)} tokens · {plural(data.episodes, 'episode')}
      <small className="muted block">
        From all solved at once to all out of steps. Reasoning costs extra.
      </small>
    </output>
  );
}
