import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isDesktop, queries } from '../api/client';
import { closeDialog } from '../ui/dialog-host';
import { CheckField, TextField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { openDatabase } from './open-database';

export function DatabaseDialog(): ReactNode {
  const workspace = useQuery(queries.workspace.describe.queryOptions()).data;
  const form = useRequestForm({
    defaultValues: { file: '', create: false },
    send: ({ file, create }) => openDatabase(file, create),
  });
  return (
    <FormDialog
      title="Database"
      description={`Open now: ${workspace?.database ?? ''}`}
      action="Open"
      form={form}
      isDisabled={form.watch('file').trim() === ''}
      onClose={closeDialog}
    >
      <TextField
        label="File"
        autoFocus
        control={form.control}
        name="file"
        hint={
          isDesktop
            ? 'To browse for one, use Open Database in the File menu.'
            : 'A path on the machine that serves the workbench.'
        }
      />
      <CheckField control={form.control} name="create">
        Make it if it does not exist
      </CheckField>
      {!!workspace?.recent.length && (
        <div className="field">
          <span>Recent</span>
          {workspace.recent.map((each) => (
            <button
              key={each}
              type="button"
              className="list-item padded"
              title={each}
              onClick={() => {
                form.setValue('file', each);
                form.submit();
              }}
            >
              <code className="clipped">{each}</code>
            </button>
          ))}
        </div>
      )}
    </FormDialog>
  );
}
