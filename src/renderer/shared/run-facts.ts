import type { RunView } from '../../service/runs/views';

/** A study's run is named study/model/preset. The short form keeps the preset and the model, which tell a study's runs apart. */
export function shortName({ name, study, preset }: RunView): string {
  const [, model] = name.split('/');
  return study && name === `${study}/${model ?? ''}/${preset ?? ''}`
    ? [preset !== 'full' && preset, model].filter(Boolean).join(' · ')
    : name;
}

export function runTitle({ name, privileged }: Pick<RunView, 'name' | 'privileged'>): string {
  return privileged ? `${name} (privileged)` : name;
}

export function failureCount({ report: { overall } }: RunView): number {
  return overall.episodes - overall.successes;
}
