import type { ReactNode } from 'react';
import { AuthorInput } from '../labelling/author-name';
import { Button } from '../ui/buttons';
import { closeDialog } from '../ui/dialog-host';
import { Field } from '../ui/field';
import { Modal } from '../ui/modal';
import { Segmented } from '../ui/segmented';
import { KeysForm } from './keys-form';
import { THEMES, useTheme } from './use-theme';

export function SettingsDialog(): ReactNode {
  const { theme, setTheme } = useTheme();
  return (
    <Modal title="Settings" description="Changes take effect at once." onClose={closeDialog}>
      <div className="modal-body">
        <Field label="Your name" hint="The author of your tags and verdicts.">
          {(id) => <AuthorInput id={id} />}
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
        <KeysForm />
      </div>
      <footer>
        <Button onClick={closeDialog}>Close</Button>
      </footer>
    </Modal>
  );
}
