import { Dialog } from 'radix-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { Warnings } from './notices';

export interface ModalProps {
  readonly title: string;
  readonly description: string;
  /** `bare` keeps the title and the description for screen readers alone. */
  readonly look?: 'wide' | 'bare';
  /** Escape must then be pressed twice, since closing throws them away. */
  readonly hasEdits?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Modal({
  title,
  description,
  look,
  hasEdits,
  onClose,
  children,
}: ModalProps): ReactNode {
  const [isWarned, setWarned] = useState(false);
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
          onEscapeKeyDown={(event) => {
            if (!hasEdits || isWarned) return;
            event.preventDefault();
            setWarned(true);
          }}
          onInput={() => setWarned(false)}
          // A stray click must not throw a half-filled form away.
          onPointerDownOutside={(event) => look !== 'bare' && event.preventDefault()}
        >
          <header className={look === 'bare' ? 'unseen' : undefined}>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Description className="muted">{description}</Dialog.Description>
          </header>
          {children}
          {isWarned && <Warnings texts={['Press Esc again to throw your changes away.']} />}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
