import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, ReactNode } from 'react';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly Icon?: LucideIcon;
  readonly look?: 'primary' | 'danger' | 'small';
}

export function Button({ Icon, look, children, ...rest }: Props): ReactNode {
  return (
    <button type="button" className={`button ${look ?? ''}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly Icon: LucideIcon;
  readonly label: string;
  readonly keys?: string;
}

export function IconButton({ Icon, label, keys, ...rest }: IconProps): ReactNode {
  return (
    <button
      type="button"
      className="button quiet"
      title={keys ? `${label} (${keys})` : label}
      aria-label={label}
      // A click leaves the focus where it was, so that Space still plays and pauses.
      onMouseDown={(event) => event.preventDefault()}
      {...rest}
    >
      <Icon />
    </button>
  );
}
