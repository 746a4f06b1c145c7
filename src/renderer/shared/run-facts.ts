import type { RunView } from '../../service/runs/views';

/** A study's run is named study/model/preset, or study/model/design. The short form keeps what tells a study's runs apart. */
export function shortName({ name, study, preset, agent }: RunView): string {
  const [, model] = name.split('/');
  const variant = preset ?? agent;
  return study && name === `${study}/${model ?? ''}/${variant}`
    ? [variant !== 'full' && variant, model].filter(Boolean).join(' · ')
    : name;
}

/** The design comes first, so that it survives where a long model's name is clipped. */
export function describePlayer({ agent, model }: Pick<RunView, 'agent' | 'model'>): string {
  return model ? `${agent} · ${model}` : agent;
}

export function runTitle({ name, privileged }: Pick<RunView, 'name' | 'privileged'>): string {
  return privileged ? `${name} (privileged)` : name;
}

export function failureCount({ report: { overall } }: RunView): number {
  return overall.episodes - overall.successes;
}
