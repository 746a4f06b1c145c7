import type { ReactNode } from 'react';
import { capitalised } from '../../base/format';
import { roleSetting } from '../../records/settings/role-setting';
import type { RoleOutline } from '../../service/designs/views';
import { promptVersion } from '../shared/design-facts';
import { useRefusal } from '../ui/form/use-refusal';
import { More } from './more';
import { PromptVersions } from './prompt-versions';

interface Props {
  readonly role: RoleOutline;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function promptLabel({ name }: RoleOutline): string {
  return `${capitalised(name)}’s prompt`;
}

export function PromptField({ role, value, onChange }: Props): ReactNode {
  const field = roleSetting(role.name, 'prompt');
  const { error, dismiss } = useRefusal(field);
  function change(text: string): void {
    dismiss();
    onChange(text);
  }
  return (
    <More title={promptLabel(role)} changed={[promptVersion(role, value) ?? 'edited']}>
      <div className="field" data-field={field}>
        <PromptVersions role={role} text={value} onLoad={change} />
        <textarea
          className="code"
          aria-label={promptLabel(role)}
          aria-invalid={!!error}
          rows={10}
          value={value}
          onChange={({ target }) => change(target.value)}
        />
        {error && <small role="alert">{error}</small>}
      </div>
    </More>
  );
}
