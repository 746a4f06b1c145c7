import { useMutation, useQuery } from '@tanstack/react-query';
import { PlugZap } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { describeInspection } from '../../analysis/inspection-words';
import { PROFILE_NAMES, profileOf, PROFILES, tidyAddress } from '../../models/profiles';
import type { RunSettings } from '../../records/settings/schema';
import type { KeysView } from '../../service/endpoints/views';
import { api, queries } from '../api/client';
import { Button } from '../ui/buttons';
import { TextField } from '../ui/controlled-fields';
import { Field } from '../ui/field';
import { Problem, Warnings } from '../ui/notices';
import { Select } from '../ui/select';
import { saveTypedKeys, typedKeys } from './typed-keys';

export type EndpointFields = Pick<
  RunSettings,
  'profile' | 'baseUrl' | 'apiKeyEnv' | 'model' | 'provider' | 'price'
>;

export function keyKeeping(keys: KeysView | undefined): string {
  const keeping = keys?.isLasting
    ? "It is kept in the system's keychain."
    : 'There is no keychain here, so it is kept in memory until the workbench stops.';
  return `A key is sent only to the address that it was saved for. ${keeping}`;
}

interface Props {
  readonly value: EndpointFields;
  readonly onChange: (changes: EndpointFields) => void;
  readonly faultOf?: (field: keyof EndpointFields) => string | undefined;
  /** In the place of the model's field. It gets the models that the endpoint listed. */
  readonly models?: (listed: readonly string[]) => ReactNode;
}

export function EndpointForm({
  value,
  onChange,
  faultOf = () => undefined,
  models,
}: Props): ReactNode {
  const { baseUrl, apiKeyEnv, model } = value;
  const profile = profileOf(value);
  const address = baseUrl ?? PROFILES[profile].baseUrl ?? '';
  const keys = useQuery(queries.keys.list.queryOptions()).data;
  const [key, setKey] = useState<string>();
  const form = useId();
  useEffect(() => {
    if (key) typedKeys.set(form, { baseUrl: address, key });
    return () => void typedKeys.delete(form);
  }, [form, address, key]);
  const test = useMutation({
    mutationFn: () =>
      saveTypedKeys().then(() =>
        api.endpoints.check({ profile, baseUrl, apiKeyEnv, model: models ? undefined : model }),
      ),
  });
  const isSaved = URL.canParse(address) && keys?.addresses.includes(tidyAddress(address));
  const variable = apiKeyEnv ?? (baseUrl ? null : PROFILES[profile].keyVariable);

  /** What was given for one address must not follow to another. */
  function move(changes: EndpointFields): void {
    onChange({ apiKeyEnv: undefined, provider: undefined, price: undefined, ...changes });
    test.reset();
  }

  return (
    <div className="endpoint-form">
      <div className="fields endpoint">
        <Field label="Server">
          {(id) => (
            <Select
              id={id}
              options={PROFILE_NAMES.map((name) => [name, PROFILES[name].title])}
              value={profile}
              onChange={(next) => move({ profile: next, baseUrl: undefined })}
            />
          )}
        </Field>
        <TextField
          label="Address"
          placeholder={PROFILES[profile].baseUrl ?? 'http://127.0.0.1:8080/v1'}
          value={baseUrl}
          fault={faultOf('baseUrl')}
          onChange={(next) => move({ profile, baseUrl: next })}
        />
        <TextField
          label="Key"
          type="password"
          title={keyKeeping(keys)}
          placeholder={isSaved ? 'Saved' : variable ? `$${variable}` : 'None'}
          value={key}
          fault={faultOf('apiKeyEnv')}
          onChange={setKey}
        />
      </div>
      {key && <small className="muted">{keyKeeping(keys)}</small>}
      <div className="fields with-button single">
        {models?.(test.data?.models ?? []) ?? (
          <TextField
            label="Model"
            placeholder="Its name at the endpoint"
            value={model}
            options={test.data?.models}
            fault={faultOf('model')}
            onChange={(next) => onChange({ model: next, price: undefined, provider: undefined })}
          />
        )}
        <Button Icon={PlugZap} disabled={test.isPending} onClick={() => test.mutate()}>
          {test.isPending ? 'Testing…' : 'Test connection'}
        </Button>
      </div>
      <Problem error={test.error ?? test.data?.problem?.message} />
      {test.data && !test.data.problem && (
        <small className="toned good" role="status">
          {describeInspection(test.data, models ? undefined : model)}
        </small>
      )}
      <Warnings texts={test.data?.warnings ?? []} />
    </div>
  );
}
