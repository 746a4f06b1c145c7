import { useRef, type ReactNode } from 'react';
import type { RoleOutline } from '../../service/designs/views';

interface Props {
  readonly role: RoleOutline;
  readonly text: string;
  readonly onChange: (text: string) => void;
}

export function PromptEditor({ role, text, onChange }: Props): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  function insert(name: string): void {
    if (!area.current) return;
    area.current.setRangeText(
      `{{${name}}}`,
      area.current.selectionStart,
      area.current.selectionEnd,
      'end',
    );
    area.current.focus();
    onChange(area.current.value);
  }
  return (
    <>
      <textarea
        ref={area}
        className="editor"
        aria-label="Prompt"
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
      <div className="variables">
        {Object.entries(role.variables).map(([name, meaning]) => (
          <button
            key={name}
            type="button"
            className={`badge ${text.includes(`{{${name}}}`) ? 'live' : 'neutral'}`}
            title={`${meaning}. Choose it to insert it.`}
            onClick={() => insert(name)}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
