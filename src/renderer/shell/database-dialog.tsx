import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { isDesktop, queries } from '../api/client';
import { Check } from '../ui/check';
import { FormModal, TextField } from '../ui/controlled-fields';
import { closeDialog } from '../ui/dialog-host';
import { openDatabase } from './open-database';

export function DatabaseDialog(): ReactNode {
  const workspace = useQuery(queries.workspace.describe.queryOptions()).data;
  const [file = '', setFile] = useState<string>();
  const [create, setCreate] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (chosen: string) => openDatabase(chosen, create),
  });
  return (
    <FormModal
      title="Database"
      description={`Open now: ${workspace?.database ?? ''}`}
      action="Open"
      isPending={isPending || file.trim() === ''}
      error={error}
      onSubmit={() => mutate(file)}
      onClose={closeDialog}
    >
      <TextField
        label="File"
        autoFocus
        value={file}
        onChange={setFile}
        hint={
          isDesktop
            ? 'To browse for one, use Open Database in the File menu.'
            : 'A path on the machine that serves the workbench.'
        }
      />
      <Check checked={create} onChange={setCreate}>
        Make it if it does not exist
      </Check>
      {!!workspace?.recent.length && (
        <div className="field">
          <span>Recent</span>
          {workspace.recent.map((each) => (
            <button
              key={each}
              type="button"
              className="list-item padded"
              title={each}
              onClick={() => mutate(each)}
            >
              <code className="clipped">{each}</code>
            </button>
          ))}
        </div>
      )}
    </FormModal>
  );
}
