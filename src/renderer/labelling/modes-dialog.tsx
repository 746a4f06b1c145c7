import { useMutation } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ModeRequest } from '../../service/labelling/requests';
import { api } from '../api/client';
import { useModes } from '../shared/use-modes';
import { Button, IconButton } from '../ui/buttons';
import { TextField } from '../ui/controlled-fields';
import { closeDialog } from '../ui/dialog-host';
import { Dot } from '../ui/dot';
import { Modal } from '../ui/modal';
import { Problem } from '../ui/notices';
import './labelling.css';

const BLANK: ModeRequest = { name: '', definition: '' };

export function ModesDialog(): ReactNode {
  const { modes, colourOf, keyOf } = useModes();
  const [draft, setDraft] = useState(BLANK);
  const { mutate, error } = useMutation({ mutationFn: (work: () => Promise<unknown>) => work() });
  return (
    <Modal
      title="Failure modes"
      description="The paper’s three, your own, and two other answers. They are kept in the database."
      look="wide"
      onClose={closeDialog}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          mutate(() => api.modes.put(draft), { onSuccess: () => setDraft(BLANK) });
        }}
      >
        <div className="modal-body">
          <ul className="definitions">
            {modes.map(({ id, name, definition, origin }) => (
              <li key={id}>
                <kbd>{keyOf(id) ?? '–'}</kbd>
                <div className="grow">
                  <strong>
                    <Dot colour={colourOf(id)} /> {name}
                  </strong>
                  <p className="muted">{definition}</p>
                </div>
                {origin === 'user' && (
                  <>
                    <IconButton
                      Icon={Pencil}
                      label={`Edit ${name}`}
                      onClick={() => setDraft({ id, name, definition })}
                    />
                    <IconButton
                      Icon={Trash2}
                      label={`Remove ${name}`}
                      onClick={() => mutate(() => api.modes.remove({ mode: id }))}
                    />
                  </>
                )}
              </li>
            ))}
          </ul>
          <div className="fields with-button mode-form">
            <TextField
              label={draft.id ? 'Name' : 'A mode of your own'}
              placeholder="Its name"
              value={draft.name}
              onChange={(name = '') => setDraft({ ...draft, name })}
            />
            <TextField
              label="Definition"
              placeholder="What the evidence for it is"
              value={draft.definition}
              onChange={(definition = '') => setDraft({ ...draft, definition })}
            />
            <Button type="submit">{draft.id ? 'Save' : 'Add'}</Button>
          </div>
        </div>
        <Problem error={error} />
        <footer>
          <Button onClick={closeDialog}>Close</Button>
        </footer>
      </form>
    </Modal>
  );
}
