import { describeSpending } from '../../analysis/format';
import { formatNumber, plural } from '../../base/format';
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
export function describeErrors(
  { status, pause, lastError, report }: RunView,
  isStudyPlaying = false,
): string | null {
  if (!lastError || pause?.includes(lastError)) return null;
  const { errors } = report.overall;
  const when = isStudyPlaying ? 'once the study has stopped' : 'again';
  const wayOn =
    status === 'unfinished' ? `, and Resume takes ${errors === 1 ? 'it' : 'them'} up ${when}` : '';
  return `${plural(errors, 'episode')} ended in error${wayOn}. Latest error: ${lastError}`;
}

/** A link may give a run's id or its name. */
export function isNamed({ id, name }: RunView, reference: string | undefined): boolean {
  return reference === id || reference === name;
}

/** How far reruns have come, with those in error counted apart. */
export function countReruns({ ended, total, report }: RunView): string {
  const { errors } = report.overall;
  const done = `${formatNumber(ended - errors)} of ${formatNumber(total)} done`;
  return errors > 0 ? `${done}, ${formatNumber(errors)} in error` : done;
}

/** The same, with what they have cost. */
export function describeReruns(reruns: RunView): string {
  const count = countReruns(reruns);
  return reruns.spent.tokens > 0 ? `${count}, for ${describeSpending([reruns])}` : count;
}

/** The values that a run's roles have for one setting of their endpoints. */
export function settingsOfRoles(manifest: RunView['manifest'], setting: string): string[] {
  return Object.entries(manifest).flatMap(([name, value]) =>
    name.toLowerCase().endsWith(setting.toLowerCase()) && typeof value === 'string' ? value : [],
  );
}

/** Where these runs' calls will go: to the address that was typed, or else to their own. */
export function keyAddresses(runs: readonly RunView[], typed: string): string[] {
  if (typed.trim()) return [typed.trim()];
  return [...new Set(runs.flatMap(({ manifest }) => settingsOfRoles(manifest, 'baseUrl')))];
}
