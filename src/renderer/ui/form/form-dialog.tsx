import type { ReactNode } from 'react';
import { Button } from '../buttons';
import { Modal, type ModalProps } from '../modal';
import { Problem } from '../notices';
import { Form } from './form';
import type { Submission } from './use-request-form';

export interface FormDialogProps extends Omit<ModalProps, 'children'> {
  readonly form: Submission;
  /** The submit button's text. */
  readonly action: string;
  readonly isDangerous?: boolean;
  /** Disables the submit button. */
  readonly isDisabled?: boolean;
  /** An error from elsewhere, shown while the form has none of its own. */
  readonly error?: unknown;
  /** Shown in the footer, opposite the buttons. */
  readonly aside?: ReactNode;
  readonly children?: ReactNode;
}

export function FormDialog({
  form,
  action,
  isDangerous,
  isDisabled,
  error,
  aside,
  children,
  ...modal
}: FormDialogProps): ReactNode {
  return (
    <Modal {...modal}>
      <Form form={form}>
        {children && <div className="modal-body">{children}</div>}
        <Problem error={form.problem ?? error} />
        <footer>
          <div className="grow">{aside}</div>
          <Button onClick={modal.onClose}>Cancel</Button>
          <Button
            type="submit"
            look={isDangerous ? 'danger' : 'primary'}
            disabled={form.isPending || isDisabled}
          >
            {action}
          </Button>
        </footer>
      </Form>
    </Modal>
  );
}
