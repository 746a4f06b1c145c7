import { plural } from '../../base/format';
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

/** The episodes in error and the way on, unless the reason for a pause has told of them. */
export function describeErrors({ status, pause, lastError, report }: RunView): string | null {
  if (!lastError || pause?.includes(lastError)) return null;
  const { errors } = report.overall;
  const wayOn =
    status === 'unfinished' ? `, and Resume takes ${errors === 1 ? 'it' : 'them'} up again` : '';
  return `${plural(errors, 'episode')} ended in error${wayOn}. Latest error: ${lastError}`;
}
