import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { formatCost, plural } from '../../base/format';
import { PROFILES } from '../../models/profiles';
import type { RunView } from '../../service/runs/views';
import { api } from '../api/client';
import { NumberField, TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { Warnings } from '../ui/notices';

interface Props {
  readonly run: RunView;
  /** The runs that are resumed with it. */
  readonly together: readonly RunView[];
  readonly onClose: () => void;
}

/** The values that a run's roles have for one setting of their endpoints. */
function settingsOfRoles(manifest: RunView['manifest'], setting: string): string[] {
  return Object.entries(manifest).flatMap(([name, value]) =>
    name.toLowerCase().endsWith(setting.toLowerCase()) && typeof value === 'string' ? value : [],
  );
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
  /** One for each address. */
  keys: string[];
}

/** Offers whatever may have stopped a model's run. */
export function ResumeDialog({ run, together, onClose }: Props): ReactNode {
  const spent = (part: 'tokens' | 'cost'): number =>
    together.reduce((total, each) => total + each.spent[part], 0);
  const unfinished = together.filter(({ status }) => status === 'unfinished');
  const addresses = [
    ...new Set(unfinished.flatMap(({ manifest }) => settingsOfRoles(manifest, 'baseUrl'))),
  ];
  const addressesWith = (typed: string): string[] => (typed.trim() ? [typed.trim()] : addresses);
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
    keys: addresses.map(() => ''),
  };
  const form = useRequestForm({
    defaultValues,
    async send({ keys, baseUrl: typed, concurrency, maxTokens, timeout, attempts, ...caps }) {
      for (const [place, baseUrl] of addressesWith(typed).entries())
        if (keys[place]) await api.keys.set({ baseUrl, key: keys[place] });
      return api.studies.resume({
        runs: unfinished.map(({ id }) => id),
        baseUrl: typed.trim() || undefined,
        concurrency: concurrency ?? undefined,
        maxTokens: maxTokens ?? undefined,
        timeout: timeout ?? undefined,
        attempts: attempts ?? undefined,
        ...caps,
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
      description={`Counted so far: ${plural(spent('tokens'), 'token')}${spent('cost') > 0 ? `, and ${formatCost(spent('cost'))}` : ''}.`}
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
      {addressesWith(typedAddress).map((address, place) => (
        <TextField
          key={place}
          label={`Key for ${address}`}
          type="password"
          placeholder={isMoved ? 'None, or the one saved for it' : 'Unchanged'}
          hint={variable && !isMoved ? `It is used only if $${variable} is not set.` : undefined}
          control={control}
          name={`keys.${place}`}
        />
      ))}
    </FormDialog>
  );
}
