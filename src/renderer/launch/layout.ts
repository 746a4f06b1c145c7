/** What the new-run form shows for a kind of run and a design. It sends that, and nothing else. */
import type { DesignOutline, RoleOutline, SettingOutline } from '../../service/designs/views';
import { presetSetting, rolesInUse, settingsIn } from '../shared/design-facts';
import { chosenDesign, designDraftOf, type Draft } from './draft';

export interface Layout {
  readonly design: DesignOutline;
  /** Whether it is offered, and whether it is chosen. */
  readonly canAdapt: boolean;
  readonly isAdaptive: boolean;
  /** In sight: a run has a field for its preset, and a study a list of them. */
  readonly preset: SettingOutline | undefined;
  readonly repeats: SettingOutline | undefined;
  /** Under "More settings". */
  readonly episodes: readonly SettingOutline[];
  readonly own: readonly SettingOutline[];
  readonly requests: readonly SettingOutline[];
  readonly caps: readonly SettingOutline[];
  readonly probes: readonly SettingOutline[];
  readonly roles: readonly RoleOutline[];
}

/** A person plays each task once, and draws no lots. */
const BY_HAND = ['only', 'maxSteps', 'range'];

/** An adaptive run makes its own tasks, and plays each once. */
const NOT_ADAPTIVE = ['only', 'repeats'];

export function layoutOf(designs: readonly DesignOutline[], draft: Draft): Layout {
  const { kind, presets } = draft;
  const design = chosenDesign(designs, draft);
  const { entries } = designDraftOf(draft, design);
  const preset = presetSetting(design);
  const canAdapt = kind === 'model' || kind === 'rules';
  const isAdaptive = canAdapt && draft.isAdaptive;
  const episodes = settingsIn(design, 'episodes')
    .filter(({ name }) => !isAdaptive || !NOT_ADAPTIVE.includes(name))
    .filter(({ name }) => (kind === 'hand' ? BY_HAND.includes(name) : name !== 'tasks'));
  const repeats = episodes.find(({ name }) => name === 'repeats');
  const valuesOf = (name: string): readonly unknown[] =>
    kind === 'study' && name === preset?.name
      ? presets
      : [entries[name] || design.settings.find((each) => each.name === name)?.unset];
  return {
    design,
    canAdapt,
    isAdaptive,
    preset,
    repeats,
    episodes: episodes.filter((setting) => setting !== repeats),
    own: settingsIn(design, 'design').filter((setting) => setting !== preset),
    requests: settingsIn(design, 'requests'),
    caps: settingsIn(design, 'caps'),
    probes: kind === 'study' ? [] : settingsIn(design, 'probes'),
    roles: rolesInUse(design, valuesOf),
  };
}
