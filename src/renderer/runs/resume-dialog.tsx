import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { describeSpending } from '../../analysis/format';
import { PROFILES } from '../../models/profiles';
import type { RunView } from '../../service/runs/views';
import { api } from '../api/client';
import { AddressKeyField, saveKeysFor, type TypedKeys } from '../launch/address-key-field';
import { requireUnderCaps } from '../shared/cap-check';
import { keyAddresses, settingsOfRoles } from '../shared/run-facts';
import { CheckField, NumberField, TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { Warnings } from '../ui/notices';

interface Props {
  readonly run: RunView;
  /** The runs that are resumed with it. */
  readonly together: readonly RunView[];
  readonly onClose: () => void;
}

/** A variable that the user named wins over a key that is typed here. */
function namedKeyVariable({ manifest }: RunView): string | undefined {
  const usual = Object.values(PROFILES).map(({ keyVariable }) => keyVariable);
  return settingsOfRoles(manifest, 'apiKeyEnv').find((variable) => !usual.includes(variable));
}

interface Amendment {
  baseUrl: string;
  concurrency: number | null;
  maxTokens: number | null;
  timeout: number | null;
  attempts: number | null;
  maxCost: number | null;
  maxTotalTokens: number | null;
  skipUnserved: boolean;
  keys: TypedKeys;
}

/** Offers whatever may have stopped a model's run. */
export function ResumeDialog({ run, together, onClose }: Props): ReactNode {
  const unfinished = together.filter(({ status }) => status === 'unfinished');
  const addresses = keyAddresses(unfinished, '');
  const current = (name: string): string =>
    [...new Set(unfinished.map(({ manifest }) => manifest[name] ?? 'unchanged'))].join(', ');
  const variable = namedKeyVariable(run);
  const defaultValues: Amendment = {
    baseUrl: '',
    concurrency: null,
    maxTokens: null,
    timeout: null,
    attempts: null,
    maxCost: run.spent.costCap,
    maxTotalTokens: run.spent.tokenCap,
    skipUnserved: false,
    keys: {},
  };
  const form = useRequestForm({
    defaultValues,
    async send({ keys, baseUrl: typed, concurrency, maxTokens, timeout, attempts, ...rest }) {
      requireUnderCaps(together, rest);
      await saveKeysFor(keyAddresses(unfinished, typed), keys);
      return api.studies.resume({
        runs: unfinished.map(({ id }) => id),
        baseUrl: typed.trim() || undefined,
        concurrency: concurrency ?? undefined,
        maxTokens: maxTokens ?? undefined,
        timeout: timeout ?? undefined,
        attempts: attempts ?? undefined,
        ...rest,
      });
    },
    onSuccess: onClose,
  });
  const { control } = form;
  const typedAddress = useWatch({ control, name: 'baseUrl' });
  const isMoved = typedAddress.trim() !== '';
  return (
    <FormDialog
      title="Resume"
      description={`Counted so far: ${describeSpending(together)}.`}
      action="Resume"
      form={form}
      onClose={onClose}
    >
      <Warnings texts={[run.lastError ?? run.pause]} />
      <div className="fields three">
        <NumberField
          label="Max tokens"
          placeholder={current('maxTokens')}
          control={control}
          name="maxTokens"
        />
        <NumberField
          label="Timeout, seconds"
          placeholder={current('timeoutSeconds')}
          control={control}
          name="timeout"
        />
        <NumberField
          label="Attempts"
          placeholder={current('attempts')}
          control={control}
          name="attempts"
        />
      </div>
      <div className="fields three">
        <NumberField
          label="Episodes at once"
          placeholder={current('concurrency')}
          control={control}
          name="concurrency"
        />
        <NumberField label="Cap, dollars" placeholder="None" control={control} name="maxCost" />
        <NumberField
          label="Cap, tokens"
          placeholder="None"
          control={control}
          name="maxTotalTokens"
        />
      </div>
      {addresses.length === 1 && (
        <TextField
          label="Address, if the server has moved"
          placeholder={addresses[0]}
          control={control}
          name="baseUrl"
        />
      )}
      {keyAddresses(unfinished, typedAddress).map((address, place) => (
        <AddressKeyField
          key={place}
          address={address}
          hint={variable && !isMoved ? `It is used only if $${variable} is not set.` : undefined}
          control={control}
          name="keys"
        />
      ))}
      {unfinished.length > 1 && (
        <CheckField control={control} name="skipUnserved">
          Skip the models that are not served
        </CheckField>
      )}
    </FormDialog>
  );
}
