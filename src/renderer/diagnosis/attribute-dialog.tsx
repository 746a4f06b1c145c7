import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { describeEstimate } from '../../analysis/attribution/words';
import type { RunView } from '../../service/runs/views';
import { api, queries } from '../api/client';
import { AddressKeyField, NO_KEYS, saveKeysFor } from '../launch/address-key-field';
import { requireUnderCaps } from '../shared/cap-check';
import { describeReruns, keyAddresses } from '../shared/run-facts';
import { useDesign } from '../shared/use-designs';
import { CheckField, NumberField, TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { Warnings } from '../ui/notices';

const USUAL_REPEATS = 5;
const MOST_REPEATS = 100;

interface Props {
  readonly run: string;
  /** By default every failure of the run. */
  readonly episodes: string[] | undefined;
  readonly repeats?: number | undefined;
  /** The run that holds the earlier reruns, if there are any. */
  readonly reruns: RunView | null;
  readonly onClose: () => void;
}

/** What the service takes when none are asked for: the fewest that any earlier attribution has. */
function useEarlierRepeats(run: string): number | undefined {
  const { data } = useQuery(queries.attribution.report.queryOptions({ input: { run }, gcTime: 0 }));
  const rerun = data?.episodes.filter(({ arms }) => arms.length > 0) ?? [];
  return rerun.length > 0 ? Math.min(...rerun.map(({ repeats }) => repeats)) : undefined;
}

/** Nothing starts until the cost is on screen. */
export function AttributeDialog({ run, episodes, repeats, reruns, onClose }: Props): ReactNode {
  const earlier = useEarlierRepeats(run);
  const offered = repeats && Math.min(MOST_REPEATS, repeats);
  const origin = useQuery(queries.runs.get.queryOptions({ input: { run } })).data;
  const latest = [reruns ?? origin ?? []].flat();
  const form = useRequestForm({
    defaultValues: {
      repeats: null as number | null,
      decisiveStep: true,
      baseUrl: '',
      keys: NO_KEYS,
      maxCost: reruns?.spent.costCap ?? null,
      maxTotalTokens: reruns?.spent.tokenCap ?? null,
    },
    async send({ keys, ...values }) {
      requireUnderCaps(reruns ? [reruns] : [], values);
      await saveKeysFor(keyAddresses(latest, values.baseUrl), keys);
      return api.attribution.start({
        ...values,
        run,
        episodes,
        repeats: values.repeats ?? offered,
        baseUrl: values.baseUrl.trim() || undefined,
      });
    },
    onSuccess: onClose,
  });
  const { control } = form;
  const [typedRepeats, decisiveStep] = form.watch(['repeats', 'decisiveStep']);
  const design = useDesign(origin?.agent);
  const estimate = useQuery(
    queries.attribution.estimate.queryOptions({
      input: { run, episodes, decisiveStep, repeats: typedRepeats ?? offered },
      gcTime: 0,
    }),
  );
  const { baseUrl = 'As the run had it' } = (reruns ?? origin)?.manifest ?? {};
  return (
    <FormDialog
      form={form}
      title={
        episodes?.length === 1
          ? 'Find the cause of this failure'
          : 'Find the causes of the failures'
      }
      description={
        'A failure is played again with one thing repaired at a time, of those that the agent has: ' +
        'perception, the wording, the summary, the target room, and then all of them. A rescue points to its cause.'
      }
      action={estimate.data?.steps[1] === 0 ? 'Show the result' : 'Start the reruns'}
      isDisabled={!estimate.data}
      error={estimate.error}
      onClose={onClose}
    >
      {reruns?.status === 'unfinished' && (
        <Warnings
          texts={[`So far: ${describeReruns(reruns)}. ${reruns.pause ?? reruns.lastError ?? ''}`]}
        />
      )}
      {design?.isPaid && (
        <>
          <div className="fields three">
            <NumberField
              control={control}
              name="repeats"
              label="Reruns in each arm"
              placeholder={String(offered ?? earlier ?? USUAL_REPEATS)}
              min={1}
              max={MOST_REPEATS}
              step={1}
            />
            <NumberField control={control} name="maxCost" label="Cap, dollars" />
            <NumberField control={control} name="maxTotalTokens" label="Cap, tokens" />
          </div>
          <TextField
            control={control}
            name="baseUrl"
            label={`Where ${origin?.model ?? 'the model'} is served`}
            placeholder={String(baseUrl)}
          />
          {keyAddresses(latest, form.watch('baseUrl')).map((address, place) => (
            <AddressKeyField key={place} address={address} control={control} name="keys" />
          ))}
        </>
      )}
      <CheckField control={control} name="decisiveStep">
        Also find the latest step from which the repair rescues
      </CheckField>
      <output className="cost-estimate" aria-label="Cost">
        {estimate.data
          ? describeEstimate(estimate.data)
          : !estimate.error && 'Working out the cost…'}
      </output>
    </FormDialog>
  );
}
