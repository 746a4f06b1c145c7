import { Search } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { leaveOnEnter } from './keys';

interface SearchProps {
  readonly ref?: Ref<HTMLInputElement>;
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function SearchBox({ ref, label, placeholder, value, onChange }: SearchProps): ReactNode {
  return (
    <div className="search">
      <Search />
      <input
        ref={ref}
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={leaveOnEnter}
      />
    </div>
  );
}
