import { Dialog } from 'radix-ui';
import { useEffect, type ReactNode } from 'react';

export interface ModalProps {
  readonly title: string;
  readonly description: string;
  /** `bare` keeps the title and the description for screen readers alone. */
  readonly look?: 'wide' | 'bare';
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Modal({ title, description, look, onClose, children }: ModalProps): ReactNode {
  // A click outside, or a focused button being disabled, moves the focus to the body.
  // Keys pressed then must not reach the shortcuts of the screen behind, which listen on the document.
  useEffect(() => {
    const stop = (event: KeyboardEvent): void => {
      if (event.target === document.body) event.stopPropagation();
    };
    document.body.addEventListener('keydown', stop);
    return () => document.body.removeEventListener('keydown', stop);
  }, []);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content
          className={`modal ${look ?? ''}`}
          // Nor must keys pressed in the dialog.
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
