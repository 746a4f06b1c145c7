import type { ReactNode } from 'react';
import { describeImport } from '../../analysis/imported-run';
import { api } from '../api/client';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { Button } from '../ui/buttons';
import { closeDialog } from '../ui/dialog-host';
import { CheckField, FilesField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { Modal } from '../ui/modal';

const CHUNK_BYTES = 2 ** 21;

function base64Of(chunk: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error ?? new Error('The file cannot be read.'));
    reader.readAsDataURL(chunk);
  });
}

async function upload(file: File): Promise<{ id: string; name: string }> {
  const id = crypto.randomUUID();
  for (let from = 0; from < file.size; from += CHUNK_BYTES)
    await api.transfer.upload({ id, base64: await base64Of(file.slice(from, from + CHUNK_BYTES)) });
  return { id, name: file.name };
}

export function ImportDialog(): ReactNode {
  const form = useRequestForm({
    defaultValues: { files: [] as File[], merge: false },
    send: async ({ files, merge }) =>
      api.transfer.import({ uploads: await Promise.all(files.map(upload)), merge }),
  });
  const { control, isPending, result: imported } = form;
  if (imported) {
    const close = (): void => {
      closeDialog();
      if (imported[0]) go(paths.run(imported[0].id));
    };
    return (
      <Modal title="Imported" description="What was here already has not changed." onClose={close}>
        <ul className="modal-body">
          {imported.map((run, index) => (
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
    <FormDialog
      title="Import a bundle"
      description="Its runs come with their scenes, tasks, tags and forks. Shards join up, and tags on a run that you have are merged."
      action={isPending ? 'Importing…' : 'Import'}
      form={form}
      isDisabled={form.watch('files').length === 0}
      onClose={closeDialog}
    >
      <FilesField control={control} name="files" label="Bundles" />
      <CheckField control={control} name="merge">
        Join an outside agent’s run to the one of the same name
      </CheckField>
    </FormDialog>
  );
}
