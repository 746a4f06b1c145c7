import { useMutation } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModeRequest } from '../../service/labelling/requests';
import { api, queries } from '../api/client';
import { useModes } from '../shared/use-modes';
import { Button, IconButton } from '../ui/buttons';
import { closeDialog } from '../ui/dialog-host';
import { Dot } from '../ui/dot';
import { TextField } from '../ui/form/fields';
import { Form } from '../ui/form/form';
import { useRequestForm } from '../ui/form/use-request-form';
import { Modal } from '../ui/modal';
import { Problem } from '../ui/notices';
import './labelling.css';

const BLANK: ModeRequest = { name: '', definition: '' };

export function ModesDialog(): ReactNode {
  const { modes, colourOf } = useModes();
  const form = useRequestForm({
    defaultValues: BLANK,
    send: (mode) => api.modes.put(mode),
    onSuccess: (): void => form.reset(BLANK),
  });
  const remove = useMutation(
    queries.modes.remove.mutationOptions({
      onError: form.showError,
      onMutate: () => form.clearErrors(),
    }),
  );
  const isEditing = !!form.watch('id');
  return (
    <Modal
      title="Failure modes"
      description="The paper’s three, your own, and two other answers. They are kept in the database."
      look="wide"
      onClose={closeDialog}
    >
      <Form form={form}>
        <div className="modal-body">
          <ul className="definitions">
            {modes.map(({ id, name, definition, origin, key }) => (
              <li key={id}>
                <kbd>{key ?? '–'}</kbd>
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
                      onClick={() => form.reset({ id, name, definition })}
                    />
                    <IconButton
                      Icon={Trash2}
                      label={`Remove ${name}`}
                      onClick={() => remove.mutate({ mode: id })}
                    />
                  </>
                )}
              </li>
            ))}
          </ul>
          <div className="fields with-button mode-form">
            <TextField
              label={isEditing ? 'Name' : 'A mode of your own'}
              placeholder="Its name"
              control={form.control}
              name="name"
            />
            <TextField
              label="Definition"
              placeholder="What the evidence for it is"
              control={form.control}
              name="definition"
            />
            <Button type="submit">{isEditing ? 'Save' : 'Add'}</Button>
          </div>
        </div>
        <Problem error={form.problem} />
        <footer>
          <Button onClick={closeDialog}>Close</Button>
        </footer>
      </Form>
    </Modal>
  );
}
