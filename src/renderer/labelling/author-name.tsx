/** The controls that show and change whose tags and verdicts these are. */
import { UserRound } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useAuthor } from '../shared/use-author';
import { closeDialog, openDialog } from '../ui/dialog-host';
import { TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import './labelling.css';

const LONGEST_NAME = 200;

/** Each keystroke takes effect. */
export function AuthorInput(attributes: ComponentProps<'input'>): ReactNode {
  const { chosenName, systemName, setAuthor } = useAuthor();
  return (
    <input
      autoComplete="off"
      maxLength={LONGEST_NAME}
      placeholder={systemName}
      value={chosenName}
      onChange={({ target }) => setAuthor(target.value)}
      {...attributes}
    />
  );
}

function AuthorDialog(): ReactNode {
  const { chosenName, systemName, setAuthor } = useAuthor();
  const form = useRequestForm({
    defaultValues: { name: chosenName },
    send: ({ name }) => setAuthor(name),
    onSuccess: closeDialog,
  });
  return (
    <FormDialog
      form={form}
      title="Who are you?"
      description="Your next tags and verdicts are saved under this name. Earlier ones keep theirs."
      action="Use this name"
      onClose={closeDialog}
    >
      <TextField
        control={form.control}
        name="name"
        label="Your name"
        placeholder={systemName}
        maxLength={LONGEST_NAME}
      />
    </FormDialog>
  );
}

export function AuthorButton(): ReactNode {
  const { author } = useAuthor();
  return (
    <button
      type="button"
      className="author-button"
      aria-label={`As ${author}. Change the name`}
      title={`As ${author}. Change the name`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => openDialog(<AuthorDialog />)}
    >
      <UserRound /> <span className="clipped">{author}</span>
    </button>
  );
}
