import { useQuery } from '@tanstack/react-query';
import { PlugZap } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeInspection } from '../../analysis/inspection-words';
import { PROFILE_NAMES, PROFILES } from '../../models/profiles';
import { queries } from '../api/client';
import { useDesigns } from '../shared/use-designs';
import { Button } from '../ui/buttons';
import { Field } from '../ui/field';
import { useRefusal } from '../ui/form/use-refusal';
import { Problem, Warnings } from '../ui/notices';
import { Select } from '../ui/select';
import { TextInput, type TextInputProps } from '../ui/text-input';
import {
  extraSettings,
  fieldNames,
  shownAddress,
  shownProfile,
  withAddress,
  withModel,
  withProfile,
  type EndpointDraft,
} from './endpoint-draft';
import { isChanged, type Entries } from './entries';
import { describeKeyKeeping } from './keys';
import { More } from './more';
import { SettingGrid } from './setting-grid';
import { useConnectionTest } from './use-connection-test';
import './launch.css';

interface Props {
  /** The role whose own endpoint it is. */
  readonly role?: string | undefined;
  readonly value: EndpointDraft;
  readonly onChange: (value: EndpointDraft) => void;
}

function Part({
  field,
  label,
  onChange,
  ...input
}: TextInputProps & { readonly field: string; readonly label: string }): ReactNode {
  const { error, dismiss } = useRefusal(field);
  function change(text: string): void {
    dismiss();
    onChange(text);
  }
  return (
    <Field name={field} label={label} error={error}>
      {(id) => <TextInput id={id} aria-invalid={!!error} onChange={change} {...input} />}
    </Field>
  );
}

function Location({ role, value, onChange }: Props): ReactNode {
  const keys = useQuery(queries.keys.list.queryOptions()).data;
  const fieldOf = fieldNames(role);
  const profile = shownProfile(value);
  const { apiKeyEnv } = value.extras;
  const variable = (typeof apiKeyEnv === 'string' && apiKeyEnv) || PROFILES[profile].keyVariable;
  const isSaved = keys?.addresses.includes(shownAddress(value));
  return (
    <>
      <div className="fields endpoint">
        <Field label="Server">
          {(id) => (
            <Select
              id={id}
              options={PROFILE_NAMES.map((name) => [name, PROFILES[name].title])}
              value={profile}
              onChange={(next) => onChange(withProfile(value, next))}
            />
          )}
        </Field>
        <Part
          field={fieldOf('baseUrl')}
          label="Address"
          placeholder={PROFILES[profile].baseUrl ?? 'http://host:port/v1'}
          value={value.baseUrl}
          onChange={(next) => onChange(withAddress(value, next))}
        />
        <Part
          field={fieldOf('key')}
          label="Key"
          type="password"
          title={describeKeyKeeping(keys)}
          placeholder={isSaved ? 'Saved' : variable ? `$${variable}` : 'None'}
          value={value.key}
          onChange={(key) => onChange({ ...value, key })}
        />
      </div>
      {value.key && <small className="muted">{describeKeyKeeping(keys)}</small>}
    </>
  );
}

export function EndpointExtras({
  title,
  role,
  value,
  onChange,
}: Props & { readonly title?: string }): ReactNode {
  return (
    <SettingGrid
      title={title}
      settings={extraSettings(useDesigns())}
      fieldOf={fieldNames(role)}
      value={value.extras}
      onChange={(extras) => onChange({ ...value, extras })}
    />
  );
}

/** The server, address, key and model, with the connection test. */
export function EndpointBasics({
  models,
  studyModels = [],
  requests,
  children,
  ...props
}: Props & {
  /** In the place of the model's field. It gets the models that the endpoint listed. */
  readonly models?: ((listed: readonly string[]) => ReactNode) | undefined;
  /** The names in that field, each of which the test asks. */
  readonly studyModels?: readonly string[];
  /** The form's request settings, which the test sends too. */
  readonly requests?: Entries;
  readonly children?: ReactNode;
}): ReactNode {
  const { role, value, onChange } = props;
  const model = models ? '' : value.model.trim();
  const test = useConnectionTest({ ...value, model }, requests, studyModels);
  const { inspection } = test;
  return (
    <div className="endpoint-fields">
      <Location {...props} />
      <div className="fields with-button single">
        {models?.(test.listed) ?? (
          <Part
            field={fieldNames(role)('model')}
            label="Model"
            placeholder="Its name at the endpoint"
            suggestions={test.listed}
            value={value.model}
            onChange={(next) => onChange(withModel(value, next))}
          />
        )}
        <Button Icon={PlugZap} disabled={test.isPending} onClick={test.run}>
          {test.isPending ? 'Testing…' : 'Test connection'}
        </Button>
      </div>
      <Problem error={test.error ?? inspection?.problem?.message} />
      {inspection && !inspection.problem && (
        <small className="toned good" role="status">
          {describeInspection(inspection, model)}
          {studyModels.length > 0 && ` ${studyModels.join(', ')} answered.`}
        </small>
      )}
      <Warnings texts={inspection?.warnings ?? []} />
      {children}
    </div>
  );
}

/** A whole endpoint. It needs a `FormProvider`, for the service's refusals. */
export function EndpointFields(props: Props): ReactNode {
  const changed = extraSettings(useDesigns()).filter((setting) =>
    isChanged(setting, props.value.extras[setting.name]),
  );
  return (
    <EndpointBasics {...props}>
      <More title="More about this endpoint" changed={changed.map(({ label }) => label)}>
        <EndpointExtras {...props} />
      </More>
    </EndpointBasics>
  );
}
