import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';

export interface ModalProps {
  readonly title: string;
  readonly description: string;
  /** `bare` keeps the title and the description for screen readers alone. */
  readonly look?: 'wide' | 'bare';
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Modal({ title, description, look, onClose, children }: ModalProps): ReactNode {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay
          className="overlay"
          // The focus must stay in the dialog, or keys would reach the screen behind.
          onMouseDown={(event) => event.preventDefault()}
        />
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
