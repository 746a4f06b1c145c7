import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { describeEstimate } from '../../analysis/attribution/words';
import type { Api } from '../../service/contract';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { Check } from '../ui/check';
import { FormModal, NumberField, TextField } from '../ui/controlled-fields';

type Request = Parameters<Api['attribution']['start']>[0];

const USUAL_REPEATS = 5;

interface Props {
  readonly run: string;
  readonly episode: string | undefined;
  readonly repeats: number | undefined;
  /** The run that holds the earlier reruns, if there are any. */
  readonly reruns: RunView | null;
  readonly onClose: () => void;
}

/** Nothing starts until the cost is on screen. */
export function AttributeDialog({
  run,
  episode,
  repeats = USUAL_REPEATS,
  reruns,
  onClose,
}: Props): ReactNode {
  const [request, setRequest] = useState<Request>({
    run,
    episodes: episode ? [episode] : undefined,
    repeats: Math.min(100, Math.max(USUAL_REPEATS, repeats)),
    decisiveStep: true,
    maxCost: reruns?.spent.costCap ?? null,
    maxTotalTokens: reruns?.spent.tokenCap ?? null,
  });
  const change = (changes: Partial<Request>): void => setRequest({ ...request, ...changes });
  const { episodes, decisiveStep } = request;
  const origin = useQuery(queries.runs.get.queryOptions({ input: { run } })).data;
  const estimate = useQuery(
    queries.attribution.estimate.queryOptions({
      input: { run, episodes, decisiveStep, repeats: request.repeats },
      gcTime: 0,
    }),
  );
  const { mutate, isPending, error } = useMutation(queries.attribution.start.mutationOptions());
  const { baseUrl = 'As the run had it' } = (reruns ?? origin)?.manifest ?? {};
  return (
    <FormModal
      title={episode ? 'Find the cause of this failure' : 'Find the causes of the failures'}
      description="A failure is played again with one thing repaired at a time: perception, the wording, the summary, the target room, and then all of them. A rescue points to its cause."
      action="Start the reruns"
      isPending={isPending || !estimate.data}
      error={error ?? estimate.error}
      onClose={onClose}
      onSubmit={() => mutate(request, { onSuccess: onClose })}
    >
      {origin?.agent === 'llm' && (
        <>
          <div className="fields three">
            <NumberField
              label="Reruns in each arm"
              min={1}
              max={100}
              step={1}
              value={request.repeats}
              onChange={(next) => change({ repeats: next })}
            />
            <NumberField
              label="Cap, dollars"
              value={request.maxCost}
              onChange={(cap) => change({ maxCost: cap ?? null })}
            />
            <NumberField
              label="Cap, tokens"
              value={request.maxTotalTokens}
              onChange={(cap) => change({ maxTotalTokens: cap ?? null })}
            />
          </div>
          <TextField
            label={`Where ${origin.model ?? 'the model'} is served`}
            placeholder={String(baseUrl)}
            value={request.baseUrl}
            onChange={(next) => change({ baseUrl: next })}
          />
        </>
      )}
      <Check checked={!!decisiveStep} onChange={(checked) => change({ decisiveStep: checked })}>
        Also find the latest step from which the repair rescues
      </Check>
      <output className="cost-estimate" aria-label="Cost">
        {estimate.data
          ? describeEstimate(estimate.data)
          : !estimate.error && 'Working out the cost…'}
      </output>
    </FormModal>
  );
}
