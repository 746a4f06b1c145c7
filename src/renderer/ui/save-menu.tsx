import { Download } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { toastError } from './toast';

/** `formats` maps each menu item to the function that saves in that format. */
export function SaveMenu({
  name,
  formats,
  isInCorner = true,
}: {
  readonly name: string;
  readonly isInCorner?: boolean;
  readonly formats: Readonly<Record<string, () => unknown>>;
}): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        className={`button quiet ${isInCorner ? 'corner' : ''}`}
        aria-label={`Save ${name}`}
        title="Save"
      >
        <Download />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="end"
          onKeyDown={(event) => event.stopPropagation()}
        >
          {Object.entries(formats).map(([format, write]) => (
            <DropdownMenu.Item
              key={format}
              onSelect={() => void Promise.resolve().then(write).catch(toastError)}
            >
              {format}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
