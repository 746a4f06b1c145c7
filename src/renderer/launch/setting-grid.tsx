import type { ReactNode } from 'react';
import type { SettingOutline } from '../../service/designs/views';
import type { Entries } from './entries';
import { SettingField } from './setting-field';
import './launch.css';

const WHOLE_ROW: readonly SettingOutline['input'][] = ['price', 'json', 'prompt', 'switch'];

interface Props {
  readonly title?: string;
  readonly settings: readonly SettingOutline[];
  readonly fieldOf?: (name: string) => string;
  readonly value: Entries;
  readonly onChange: (value: Entries) => void;
}

/** The fields of some settings. Those that take a whole row come last. */
export function SettingGrid({ title, settings, fieldOf, value, onChange }: Props): ReactNode {
  if (settings.length === 0) return null;
  const rank = ({ input }: SettingOutline): number => WHOLE_ROW.indexOf(input);
  return (
    <div className="setting-grid">
      {title && <h3>{title}</h3>}
      {settings
        .toSorted((a, b) => rank(a) - rank(b))
        .map((setting) => (
          <SettingField
            key={setting.name}
            setting={setting}
            field={fieldOf?.(setting.name) ?? setting.name}
            value={value[setting.name]}
            onChange={(entry) => onChange({ ...value, [setting.name]: entry })}
          />
        ))}
    </div>
  );
}
