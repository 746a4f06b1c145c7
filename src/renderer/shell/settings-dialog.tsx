import { useMutation, useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PROFILES } from '../../models/profiles';
import { queries } from '../api/client';
import { keyKeeping } from '../launch/endpoint-form';
import { useAuthor } from '../shared/use-author';
import { Button, IconButton } from '../ui/buttons';
import { TextField } from '../ui/controlled-fields';
import { closeDialog } from '../ui/dialog-host';
import { Field } from '../ui/field';
import { Modal } from '../ui/modal';
import { Problem } from '../ui/notices';
import { Segmented } from '../ui/segmented';
import { THEMES, useTheme } from './use-theme';

function Keys(): ReactNode {
  const keys = useQuery(queries.keys.list.queryOptions()).data;
  const { mutate, error } = useMutation(queries.keys.set.mutationOptions());
  const [baseUrl = '', setAddress] = useState(PROFILES.openrouter.baseUrl ?? undefined);
  const [key, setKey] = useState<string>();
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        mutate({ baseUrl, key: key ?? '' }, { onSuccess: () => setKey(undefined) });
      }}
    >
      <h3>Keys</h3>
      <small>{keyKeeping(keys)}</small>
      {keys?.addresses.map((address) => (
        <p key={address} className="line">
          <code className="grow clipped">{address}</code>
          <span className="badge good">Key saved</span>
          <IconButton
            Icon={X}
            label={`Forget the key for ${address}`}
            onClick={() => mutate({ baseUrl: address, key: null })}
          />
        </p>
      ))}
      <div className="fields with-button">
        <TextField
          label="Address"
          value={baseUrl}
          onChange={setAddress}
          options={Object.values(PROFILES).flatMap((profile) => profile.baseUrl ?? [])}
        />
        <TextField label="Key" type="password" value={key} onChange={setKey} />
        <Button type="submit" disabled={!key}>
          Save key
        </Button>
      </div>
      <Problem error={error} />
    </form>
  );
}

export function SettingsDialog(): ReactNode {
  const { theme, setTheme } = useTheme();
  const { chosenName, systemName, setAuthor } = useAuthor();
  return (
    <Modal title="Settings" description="Changes take effect at once." onClose={closeDialog}>
      <div className="modal-body">
        <Field label="Your name" hint="The author of your tags and verdicts.">
          {(id) => (
            <input
              id={id}
              autoComplete="off"
              placeholder={systemName}
              value={chosenName ?? ''}
              onChange={({ target }) => setAuthor(target.value || undefined)}
            />
          )}
        </Field>
        <div className="field">
          <span>Theme</span>
          <Segmented
            label="Theme"
            options={THEMES.map((each) => [
              each,
              each.replace(/^./, (first) => first.toUpperCase()),
            ])}
            value={theme}
            onChange={setTheme}
          />
        </div>
        <Keys />
      </div>
      <footer>
        <Button onClick={closeDialog}>Close</Button>
      </footer>
    </Modal>
  );
}
