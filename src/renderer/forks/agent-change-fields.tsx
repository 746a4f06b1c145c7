import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { capitalised } from '../../base/format';
import { endpointDraftOf, ownEndpointOf, shownAddress } from '../launch/endpoint-draft';
import { EndpointFields } from '../launch/endpoint-fields';
import { isChanged, type Entries } from '../launch/entries';
import { More } from '../launch/more';
import { PromptField, promptLabel } from '../launch/prompt-field';
import { SettingField } from '../launch/setting-field';
import { SettingGrid } from '../launch/setting-grid';
import { isSamePrompt, presetSetting } from '../shared/design-facts';
import { useDesigns } from '../shared/use-designs';
import { Check } from '../ui/check';
import { useField } from '../ui/form/use-field';
import {
  changeableSettings,
  NO_CHANGES,
  rolePrompts,
  shownEndpoint,
  type AgentChanges,
  type ForkDraft,
  type Successor,
} from './fork-draft';

interface Props {
  readonly successor: Successor;
  readonly value: AgentChanges;
  readonly onChange: (changes: Partial<AgentChanges>) => void;
}

function EndpointChange({ successor, value, onChange }: Props): ReactNode {
  const designs = useDesigns();
  const { design, parent, inheritsEndpoint } = successor;
  const inherited = endpointDraftOf(designs, parent ?? {});
  const endpoint = shownEndpoint(successor, value);
  const apart = design.roles.flatMap(({ name }) => {
    const own = parent?.agent === design.name && ownEndpointOf(designs, parent, name);
    return own ? `${capitalised(name)} uses ${own.model} at ${shownAddress(own)}.` : [];
  });
  return (
    <>
      {inheritsEndpoint && (
        <Check
          checked={!!endpoint}
          onChange={(checked) => onChange({ endpoint: checked ? inherited : null })}
        >
          <span>
            Another model, or another address{' '}
            {parent && (
              <span className="muted">
                than {inherited.model} at {shownAddress(inherited)}
              </span>
            )}
          </span>
        </Check>
      )}
      {apart.length > 0 && (
        <small className="muted">
          {apart.join(' ')} With this ticked, one model and address serve every role.
        </small>
      )}
      {endpoint && (
        <EndpointFields value={endpoint} onChange={(next) => onChange({ endpoint: next })} />
      )}
    </>
  );
}

/** What changes from the fork's first step on. An empty field keeps what its placeholder shows. */
export function AgentChangeFields({ successor }: Pick<Props, 'successor'>): ReactNode {
  const { control } = useFormContext<ForkDraft>();
  const all = useField<ForkDraft, ForkDraft['changes']>({ control, name: 'changes' });
  const value = all.value?.[successor.key] ?? NO_CHANGES;
  const change = (changes: Partial<AgentChanges>): void =>
    all.setValue({ ...all.value, [successor.key]: { ...value, ...changes } });
  const { entries, prompts } = value;
  const settings = changeableSettings(successor);
  const preset = presetSetting({ ...successor.design, settings });
  const others = settings.filter((setting) => setting !== preset);
  const roles = rolePrompts(successor, value);
  const changed = [
    ...roles
      .filter(({ role, inherited }) => !isSamePrompt(prompts[role.name] ?? inherited, inherited))
      .map(({ role }) => promptLabel(role)),
    ...others.filter((each) => isChanged(each, entries[each.name])).map(({ label }) => label),
  ];
  const bound = { value: entries, onChange: (next: Entries) => change({ entries: next }) };
  return (
    <>
      {preset && (
        <SettingField
          setting={preset}
          value={entries[preset.name]}
          onChange={(entry) => change({ entries: { ...entries, [preset.name]: entry } })}
        />
      )}
      {successor.design.isPaid && (
        <EndpointChange successor={successor} value={value} onChange={change} />
      )}
      {others.length > 0 && (
        <More title="More settings" changed={changed}>
          {roles.map(({ role, inherited }) => (
            <PromptField
              key={role.name}
              role={role}
              value={prompts[role.name] ?? inherited}
              onChange={(text) => change({ prompts: { ...prompts, [role.name]: text } })}
            />
          ))}
          <SettingGrid settings={others.filter(({ group }) => group !== 'probes')} {...bound} />
          <SettingGrid settings={others.filter(({ group }) => group === 'probes')} {...bound} />
        </More>
      )}
    </>
  );
}
