import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { describeImport } from '../../analysis/imported-run';
import { api } from '../api/client';
import { go } from '../navigation/address';
import { paths } from '../navigation/paths';
import { Button } from '../ui/buttons';
import { Check } from '../ui/check';
import { FormModal } from '../ui/controlled-fields';
import { closeDialog } from '../ui/dialog-host';
import { Field } from '../ui/field';
import { Modal } from '../ui/modal';

const PIECE_BYTES = 2 ** 21;

function base64Of(piece: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error ?? new Error('The file cannot be read.'));
    reader.readAsDataURL(piece);
  });
}

async function upload(file: File): Promise<{ id: string; name: string }> {
  const id = crypto.randomUUID();
  for (let from = 0; from < file.size; from += PIECE_BYTES)
    await api.transfer.upload({ id, base64: await base64Of(file.slice(from, from + PIECE_BYTES)) });
  return { id, name: file.name };
}

export function ImportDialog(): ReactNode {
  const [files, setFiles] = useState<readonly File[]>([]);
  const [merge, setMerge] = useState(false);
  const { mutate, isPending, error, data } = useMutation({
    mutationFn: async () =>
      api.transfer.import({ uploads: await Promise.all(files.map(upload)), merge }),
  });
  if (data) {
    const close = (): void => {
      closeDialog();
      if (data[0]) go(paths.run(data[0].id));
    };
    return (
      <Modal title="Imported" description="What was here already has not changed." onClose={close}>
        <ul className="modal-body">
          {data.map((run, index) => (
            <li key={index}>{describeImport(run)}</li>
          ))}
        </ul>
        <footer>
          <Button look="primary" onClick={close}>
            Done
          </Button>
        </footer>
      </Modal>
    );
  }
  return (
    <FormModal
      title="Import a bundle"
      description="Its runs come with their scenes, tasks, tags and forks. Shards join up, and tags on a run that you have are merged."
      action={isPending ? 'Importing…' : 'Import'}
      isPending={isPending || files.length === 0}
      error={error}
      onClose={closeDialog}
      onSubmit={() => mutate()}
    >
      <Field label="Bundles">
        {(id) => (
          <input
            id={id}
            type="file"
            multiple
            onChange={({ target }) => setFiles([...(target.files ?? [])])}
          />
        )}
      </Field>
      <Check checked={merge} onChange={setMerge}>
        Join an outside agent’s run to the one of the same name
      </Check>
    </FormModal>
  );
}
