import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { AID_GUIDE } from '../../analysis/aids/words';
import { describeEstimate } from '../../analysis/attribution/words';
import type { Finding } from '../../analysis/findings/findings';
import { plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { AIDS, type AidName } from '../../sim/aids';
import { api, queries } from '../api/client';
import { AddressKeyField, NO_KEYS, saveKeysFor } from '../launch/address-key-field';
import { requireUnderCaps } from '../shared/cap-check';
import { keyAddresses } from '../shared/run-facts';
import { useDesign } from '../shared/use-designs';
import { closeDialog } from '../ui/dialog-host';
import { CheckField, NumberField, TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { toast } from '../ui/toast';

const METHOD =
  'Each is rerun once with each aid, and once with none. An aid that rescues them shows what the agent lacks.';

const EVERY_AID = Object.fromEntries(AIDS.map((aid) => [aid, true])) as Record<AidName, boolean>;

function pythonCall(run: RunView, { number }: Finding, aids: readonly string[]): string {
  return `attribute(agent, ${JSON.stringify(run.name)}, aids="${aids.join(',')}", finding=${number})`;
}

/** Nothing starts until the cost is on screen. An outside agent plays its reruns itself, so its author is given the call. */
export function AidDialog({
  run,
  finding,
}: {
  readonly run: RunView;
  readonly finding: Finding;
}): ReactNode {
  const design = useDesign(run.agent);
  const isOutside = !!design?.outside;
  const earlier = useQuery(queries.aids.report.queryOptions({ input: { run: run.id } })).data
    ?.reruns;
  const episodes = useQuery(queries.episodes.list.queryOptions({ input: { run: run.id } })).data;
  const hasChallenge = episodes?.some(
    ({ id, tier }) => tier === 'challenge' && finding.episodes.includes(id),
  );
  const offered = AIDS.filter((aid) => aid !== 'crucial_fact' || hasChallenge);
  // The episodes are sent, since a finding's number can change while its run goes on.
  const choiceOf = (chosen: Record<AidName, boolean>) => ({
    run: run.id,
    episodes: [...finding.episodes],
    aids: offered.filter((aid) => chosen[aid]),
  });
  const form = useRequestForm({
    defaultValues: {
      chosen: EVERY_AID,
      baseUrl: '',
      keys: NO_KEYS,
      maxCost: earlier?.spent.costCap ?? null,
      maxTotalTokens: earlier?.spent.tokenCap ?? null,
    },
    async send({ chosen, baseUrl, keys, ...caps }) {
      requireUnderCaps(earlier ? [earlier] : [], caps);
      await saveKeysFor(keyAddresses([earlier ?? run], baseUrl), keys);
      if (isOutside) {
        await navigator.clipboard.writeText(pythonCall(run, finding, choiceOf(chosen).aids));
        toast('The call is copied. Its results will show here.');
      } else
        await api.aids.start({
          ...choiceOf(chosen),
          ...caps,
          baseUrl: baseUrl.trim() || undefined,
        });
    },
    onSuccess: closeDialog,
  });
  const { control } = form;
  const input = choiceOf(form.watch('chosen'));
  const estimate = useQuery(
    queries.aids.estimate.queryOptions({ input, enabled: input.aids.length > 0, gcTime: 0 }),
  );
  const waiting =
    input.aids.length > 0 ? !estimate.error && 'Working out the cost…' : 'Choose at least one aid.';
  return (
    <FormDialog
      form={form}
      title="Test a finding with aids"
      description={`${plural(finding.episodes.length, 'failure')} ${finding.title}. ${METHOD}`}
      action={isOutside ? 'Copy the call' : 'Start the reruns'}
      isDisabled={!estimate.data}
      error={estimate.error}
      onClose={closeDialog}
    >
      {offered.map((aid) => (
        <CheckField key={aid} control={control} name={`chosen.${aid}`}>
          <span>
            {AID_GUIDE[aid].name} <small className="muted block">{AID_GUIDE[aid].does}</small>
            {estimate.data?.skipped
              ?.filter((each) => each.aid === aid)
              .map(({ reason, failures }) => (
                <small key={reason} className="toned warning block">
                  Not for {plural(failures, 'failure')}. {reason}
                </small>
              ))}
          </span>
        </CheckField>
      ))}
      {design?.isPaid && (
        <>
          <div className="fields">
            <NumberField control={control} name="maxCost" label="Cap, dollars" />
            <NumberField control={control} name="maxTotalTokens" label="Cap, tokens" />
          </div>
          <TextField
            control={control}
            name="baseUrl"
            label={`Where ${run.model ?? 'the model'} is served`}
            placeholder={String((earlier ?? run).manifest.baseUrl ?? 'As the run had it')}
          />
          {keyAddresses([earlier ?? run], form.watch('baseUrl')).map((address, place) => (
            <AddressKeyField key={place} address={address} control={control} name="keys" />
          ))}
        </>
      )}
      {isOutside && (
        <p>
          Your own agent plays the reruns. In Python:{' '}
          <code className="block">{pythonCall(run, finding, input.aids)}</code>
        </p>
      )}
      <output className="cost-estimate" aria-label="Cost">
        {estimate.data ? describeEstimate(estimate.data) : waiting}
      </output>
    </FormDialog>
  );
}
