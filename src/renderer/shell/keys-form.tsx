import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { PROFILES } from '../../models/profiles';
import { api, queries, refresh } from '../api/client';
import { describeKeyKeeping } from '../launch/keys';
import { Button, IconButton } from '../ui/buttons';
import { TextField } from '../ui/form/fields';
import { Form } from '../ui/form/form';
import { useRequestForm } from '../ui/form/use-request-form';
import { Problem } from '../ui/notices';

export function KeysForm(): ReactNode {
  const keys = useQuery(queries.keys.list.queryOptions()).data;
  const form = useRequestForm({
    defaultValues: { baseUrl: PROFILES.openrouter.baseUrl ?? '', key: '' },
    send: (values) => api.keys.set(values),
    onSuccess: (): void => form.setValue('key', ''),
  });
  const { control, setValue } = form;
  const [baseUrl, key] = form.watch(['baseUrl', 'key']);
  // A key that was typed for one address is never saved for another.
  useEffect(() => setValue('key', ''), [setValue, baseUrl]);
  const forget = (address: string): void =>
    void api.keys.set({ baseUrl: address, key: null }).then(refresh, form.showError);
  return (
    <Form form={form} className="field">
      <h3>Keys</h3>
      <small>{describeKeyKeeping(keys)}</small>
      {keys?.addresses.map((address) => (
        <p key={address} className="line">
          <code className="grow clipped">{address}</code>
          <span className="badge good">Key saved</span>
          <IconButton
            Icon={X}
            label={`Forget the key for ${address}`}
            onClick={() => forget(address)}
          />
        </p>
      ))}
      <div className="fields with-button">
        <TextField
          control={control}
          name="baseUrl"
          label="Address"
          suggestions={Object.values(PROFILES).flatMap((profile) => profile.baseUrl ?? [])}
        />
        <TextField control={control} name="key" label="Key" type="password" />
        <Button type="submit" disabled={!key || form.isPending}>
          Save key
        </Button>
      </div>
      <Problem error={form.problem} />
    </Form>
  );
}
