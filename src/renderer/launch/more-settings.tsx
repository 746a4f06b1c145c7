import { useState, type ReactNode } from 'react';
import { PROBE_NAMES, type ProbeName } from '../../agents/probe-names';
import { profileOf } from '../../models/profiles';
import { roleSetting } from '../../records/settings/role-setting';
import { DEFAULT_LIMITS } from '../../sim/rules';
import { Check } from '../ui/check';
import { NumberField, TextField } from '../ui/controlled-fields';
import type { Draft, Settings } from './draft';
import { EndpointForm, type EndpointFields } from './endpoint-form';

type NumberKey = {
  [Key in keyof Settings]-?: NonNullable<Settings[Key]> extends number ? Key : never;
}[keyof Settings];

interface Props {
  readonly draft: Draft;
  readonly onChange: (changes: Settings) => void;
  readonly faultOf: (field: string) => string | undefined;
}

const FIELDS = ['profile', 'baseUrl', 'apiKeyEnv', 'model', 'provider', 'price'] as const;
const BLANK: EndpointFields = Object.fromEntries(FIELDS.map((field) => [field, undefined]));

function OwnEndpoint({
  probe,
  draft: { settings },
  onChange,
  faultOf,
}: Props & { readonly probe: ProbeName }): ReactNode {
  const change = (changes: EndpointFields): void =>
    onChange(
      Object.fromEntries(
        FIELDS.filter((field) => field in changes).map((field) => [
          roleSetting(probe, field),
          changes[field],
        ]),
      ),
    );
  const value: EndpointFields = Object.fromEntries(
    FIELDS.map((field) => [field, settings[roleSetting(probe, field)]]),
  );
  const isOwn = (value.profile ?? value.model) !== undefined;
  const shared = { profile: profileOf(settings), baseUrl: settings.baseUrl };
  return (
    <>
      <Check checked={isOwn} onChange={(checked) => change(checked ? shared : BLANK)}>
        A model of its own for the {probe} probe
      </Check>
      {isOwn && (
        <EndpointForm
          value={value}
          onChange={change}
          faultOf={(field) => faultOf(roleSetting(probe, field))}
        />
      )}
    </>
  );
}

export function MoreSettings(props: Props): ReactNode {
  const {
    draft: { kind, agent, settings, presets },
    onChange,
    faultOf,
  } = props;
  const [providers, setProviders] = useState(settings.provider?.join(', '));
  const number = (key: NumberKey, label: string, placeholder: string): ReactNode => (
    <NumberField
      label={label}
      placeholder={placeholder}
      value={settings[key]}
      fault={faultOf(key)}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  const price = (part: 'prompt' | 'reply', label: string): ReactNode => (
    <NumberField
      label={label}
      placeholder="As listed"
      value={settings.price?.[part]}
      fault={faultOf('price')}
      onChange={(value) =>
        onChange({
          price:
            value === undefined
              ? undefined
              : { prompt: 0, reply: 0, ...settings.price, [part]: value },
        })
      }
    />
  );
  const hasModel = kind === 'model' || kind === 'study';
  return (
    <>
      <div className="fields four">
        {number('maxSteps', 'Step limit', String(DEFAULT_LIMITS.maxSteps))}
        {number('range', 'Reach, metres', String(DEFAULT_LIMITS.range))}
        {kind !== 'hand' && (
          <>
            {number('seed', 'Seed', '0')}
            {number('concurrency', 'Episodes at once', '8')}
          </>
        )}
        {hasModel && (
          <>
            {number('window', 'Actions in window', '10')}
            {number('temperature', 'Temperature', '0')}
            {number('maxTokens', 'Tokens a reply', "The server's usual")}
            <TextField
              label="Reasoning effort"
              placeholder="Not sent"
              options={['none', 'minimal', 'low', 'medium', 'high']}
              value={settings.reasoningEffort}
              fault={faultOf('reasoningEffort')}
              onChange={(reasoningEffort) => onChange({ reasoningEffort })}
            />
            {number('maxCost', 'Cap, dollars', 'None')}
            {number('maxTotalTokens', 'Cap, tokens', 'None')}
            {price('prompt', '$ a million in')}
            {price('reply', '$ a million out')}
          </>
        )}
      </div>
      {(kind === 'model' || (kind === 'rules' && agent === 'symbolic')) && (
        <div className="fields three">
          {PROBE_NAMES.map((probe) => (
            <TextField
              key={probe}
              label={`Your own ${probe} probe`}
              placeholder="A .js, .ts or .py file"
              value={settings[`${probe}Probe`]}
              fault={faultOf(`${probe}Probe`)}
              onChange={(file) => onChange({ [`${probe}Probe`]: file })}
            />
          ))}
        </div>
      )}
      {hasModel && (
        <>
          <div className="fields">
            <TextField
              label="Environment variable with the key"
              placeholder="The service's own, or none"
              value={settings.apiKeyEnv}
              onChange={(apiKeyEnv) => onChange({ apiKeyEnv })}
            />
            <TextField
              label="OpenRouter providers"
              placeholder="Any"
              value={settings.provider && providers}
              fault={faultOf('provider')}
              onChange={(text) => {
                setProviders(text);
                onChange({ provider: text?.split(',').filter((name) => name.trim()) });
              }}
            />
          </div>
          <Check checked={settings.cache ?? false} onChange={(cache) => onChange({ cache })}>
            Reuse answers that other cached runs got to the same requests
          </Check>
          {(kind === 'study' ? presets : [settings.preset]).includes('vlm') && (
            <OwnEndpoint probe="perception" {...props} />
          )}
          <OwnEndpoint probe="memory" {...props} />
          <OwnEndpoint probe="planning" {...props} />
        </>
      )}
    </>
  );
}
