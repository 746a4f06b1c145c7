import type { ReactNode } from 'react';
import { capitalised } from '../../base/format';
import type { RoleOutline, SettingOutline } from '../../service/designs/views';
import { defaultPrompt, isSamePrompt } from '../shared/design-facts';
import { useDesigns } from '../shared/use-designs';
import { Check } from '../ui/check';
import { extraSettings } from './endpoint-draft';
import { EndpointExtras, EndpointFields } from './endpoint-fields';
import { isChanged, type Entries } from './entries';
import { More } from './more';
import { PromptField, promptLabel } from './prompt-field';
import { SettingGrid } from './setting-grid';
import { useDraft } from './use-draft';

function OwnEndpoint({ role: { name } }: { readonly role: RoleOutline }): ReactNode {
  const { draft, designDraft, changeDesignDraft } = useDraft();
  const { endpoints } = designDraft;
  const endpoint = endpoints[name];
  const set = (next: typeof endpoint): void =>
    changeDesignDraft({ endpoints: { ...endpoints, [name]: next } });
  return (
    <>
      <Check
        checked={!!endpoint}
        onChange={(checked) => set(checked ? { ...draft.endpoint, key: '' } : null)}
      >
        A model of its own for {capitalised(name)}
      </Check>
      {endpoint && <EndpointFields role={name} value={endpoint} onChange={set} />}
    </>
  );
}

function RoleSettings(): ReactNode {
  const { layout, designDraft, changeDesignDraft } = useDraft();
  const { prompts, endpoints } = designDraft;
  const { roles } = layout;
  if (roles.length === 0) return null;
  return (
    <div className="role-settings">
      <h3>{roles.length > 1 ? 'Models and prompts' : 'Prompt'}</h3>
      {roles.map(
        (role) =>
          (roles.length > 1 || endpoints[role.name]) && <OwnEndpoint key={role.name} role={role} />,
      )}
      {roles.map((role) => (
        <PromptField
          key={role.name}
          role={role}
          value={prompts[role.name] ?? defaultPrompt(role)}
          onChange={(text) => changeDesignDraft({ prompts: { ...prompts, [role.name]: text } })}
        />
      ))}
    </div>
  );
}

function changedLabels(settings: readonly SettingOutline[], entries: Entries): string[] {
  return settings.filter((each) => isChanged(each, entries[each.name])).map(({ label }) => label);
}

export function MoreSettings(): ReactNode {
  const { draft, layout, designDraft, changeDesignDraft, setEntries, setEndpoint } = useDraft();
  const { design, episodes, own, requests, caps, probes, roles } = layout;
  const designs = useDesigns();
  const shared = { value: draft.entries, onChange: setEntries };
  const ofDesign = {
    value: designDraft.entries,
    onChange: (entries: Entries) => changeDesignDraft({ entries }),
  };
  const withOwnModel = roles.filter(({ name }) => designDraft.endpoints[name]);
  const withOwnPrompt = roles.filter((role) => {
    const prompt = designDraft.prompts[role.name];
    return prompt !== undefined && !isSamePrompt(prompt, defaultPrompt(role));
  });
  const changed = [
    ...withOwnModel.map(({ name }) => `${capitalised(name)}’s model`),
    ...withOwnPrompt.map(promptLabel),
    ...changedLabels([...own, ...probes], designDraft.entries),
    ...changedLabels([...episodes, ...requests, ...caps], draft.entries),
    ...changedLabels(design.isPaid ? extraSettings(designs) : [], draft.endpoint.extras),
  ];
  return (
    <More title="More settings" changed={changed} startsOpen={withOwnModel.length > 0}>
      <RoleSettings />
      <SettingGrid title="Episodes" settings={episodes} {...shared} />
      <SettingGrid title={`The ${design.name} design`} settings={own} {...ofDesign} />
      <SettingGrid title="Requests" settings={requests} {...shared} />
      {design.isPaid && (
        <EndpointExtras title="Endpoint" value={draft.endpoint} onChange={setEndpoint} />
      )}
      <SettingGrid title="Spending" settings={caps} {...shared} />
      <SettingGrid title="Probes" settings={probes} {...ofDesign} />
    </More>
  );
}
