/** A run's spec and notices, flattened for display and comparison. */
import type { AgentSpec } from '../agents/design';
import { hashOf } from '../base/hash';
import { mapValues } from '../base/objects';
import type { Endpoint } from '../models/endpoint';
import { LOOK, looksIn } from './look';
import { specOf, type RunNotice, type RunRow } from './run';
import { roleSetting } from './settings/role-setting';

export type Manifest = Readonly<Record<string, string | number | boolean | null>>;

function cellOf(value: unknown): Manifest[string] {
  if (Array.isArray(value)) return value.join(',');
  return value instanceof Object ? JSON.stringify(value) : ((value ?? null) as Manifest[string]);
}

function flatten({ price, ...others }: Endpoint): Manifest {
  return {
    ...mapValues(others, cellOf),
    price: price && [price.prompt, price.reply, price.cached ?? []].flat().join(','),
  };
}

/** A field that all the roles share stands once. Otherwise each has its own, such as `memoryModel`. */
function modelManifest(
  { endpoints, templates }: AgentSpec,
  notices: readonly RunNotice[],
): Manifest {
  const roles = Object.entries(mapValues(endpoints, flatten));
  const [, main] = roles.at(-1) ?? [];
  if (!main) return {};
  const fields = Object.entries(main).flatMap(([field, value]) =>
    roles.every(([, own]) => own[field] === value)
      ? [[field, value] as const]
      : roles.map(([role, own]) => [roleSetting(role, field), own[field] ?? null] as const),
  );
  const prompts = roles.map(
    ([role]) => [roleSetting(role, 'prompt'), hashOf(templates[role])] as const,
  );
  const servers = new Set(
    notices.filter(({ model }) => model && model !== LOOK).map(({ text }) => text),
  );
  return {
    ...Object.fromEntries([...fields, ...prompts]),
    servedBy: [...servers].join(', ') || null,
  };
}

export function manifestOf(run: RunRow, notices: readonly RunNotice[]): Manifest {
  const spec = specOf(run);
  const { agent, options, tasks, repeats, seed, concurrency, limits, version } = spec;
  const own = Object.entries(spec.own ?? {}).map(
    ([probe, { file, name, hash }]) =>
      [
        roleSetting(probe, 'probe'),
        `${file.split(/[/\\]/).at(-1) ?? ''}${name ? `:${name}` : ''} ${hash}`,
      ] as const,
  );
  const looks = looksIn(notices);
  return {
    agent,
    ...mapValues(options, cellOf),
    ...modelManifest(spec, notices),
    ...Object.fromEntries(own),
    tasks,
    ...(spec.only !== undefined && { only: spec.only }),
    ...(spec.adaptive && {
      adaptive: cellOf(spec.adaptive.families),
      budget: spec.adaptive.budget,
    }),
    repeats,
    seed,
    concurrency,
    ...limits,
    ...(spec.taskLimits && { taskLimits: spec.taskLimits }),
    ...(looks.length > 0 && { look: looks.join() }),
    rulesVersion: run.rulesVersion,
    version,
  };
}

/** Several are joined, in the order of their roles. */
export function modelOf({ endpoints }: AgentSpec): string | null {
  return [...new Set(Object.values(endpoints).map(({ model }) => model))].join(' + ') || null;
}

export function warningsOf(notices: readonly RunNotice[]): string[] {
  return [...Map.groupBy(notices, ({ model }) => model)].flatMap(([model, own]) => {
    const texts = own.map(({ text }) => text);
    if (model === '') return texts;
    if (texts.length === 1) return [];
    return model === LOOK
      ? `Its pictures are of looks ${looksIn(own).join(' and ')}, since different versions of the workbench drew them.`
      : `${model} was served by ${texts.length} providers or builds, which may differ: ${texts.slice(0, 6).join(', ')}.`;
  });
}
