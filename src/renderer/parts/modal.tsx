import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './buttons';
import { Problem } from './notices';

interface Props {
  readonly title: string;
  readonly description: string;
  /** `bare` keeps the title and the description for screen readers alone. */
  readonly look?: 'wide' | 'bare';
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Modal({ title, description, look, onClose, children }: Props): ReactNode {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content
          className={`modal ${look ?? ''}`}
          // Keys pressed here must not reach the shortcuts of the screen behind.
          onKeyDown={(event) => event.stopPropagation()}
          // A stray click must not throw a half-filled form away.
          onPointerDownOutside={(event) => look !== 'bare' && event.preventDefault()}
        >
          <header className={look === 'bare' ? 'unseen' : undefined}>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Description className="muted">{description}</Dialog.Description>
          </header>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface FormProps extends Omit<Props, 'children'> {
  /** The submit button's text. */
  readonly action: string;
  readonly isDangerous?: boolean;
  readonly isPending: boolean;
  readonly error?: unknown;
  /** At the footer's other end. */
  readonly aside?: ReactNode;
  readonly onSubmit: () => void;
  readonly children?: ReactNode;
}

export function FormModal({
  action,
  isDangerous,
  isPending,
  error,
  aside,
  onSubmit,
  children,
  ...modal
}: FormProps): ReactNode {
  return (
    <Modal {...modal}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children && <div className="modal-body">{children}</div>}
        <Problem error={error} />
        <footer>
          <div className="grow">{aside}</div>
          <Button onClick={modal.onClose}>Cancel</Button>
          <Button type="submit" look={isDangerous ? 'danger' : 'primary'} disabled={isPending}>
            {action}
          </Button>
        </footer>
      </form>
    </Modal>
  );
}
