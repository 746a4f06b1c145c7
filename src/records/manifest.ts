/** What a run froze and what it met, flattened for display and comparison. */
import { listProbes, type LlmSettings } from '../agents/llm/settings';
import { hashOf } from '../base/hash';
import { probeField } from '../models/call';
import type { Endpoint } from '../models/endpoint';
import { configOf, type RunConfig, type RunNotice, type RunRow } from './run';

export type Manifest = Readonly<Record<string, string | number | boolean | null>>;

function flatten({ provider, price, ...plain }: Endpoint): Manifest {
  return {
    ...plain,
    provider: provider?.join(',') ?? null,
    price: price && `${price.prompt},${price.reply}`,
  };
}

/** A field that all the probes share stands once. Otherwise each probe has its own, such as `memoryModel`. */
function llmManifest({ endpoints, templates, ...plain }: LlmSettings): Manifest {
  const probes = listProbes(endpoints).map(
    ([probe, endpoint]) => [probe, flatten(endpoint)] as const,
  );
  const fields = Object.entries(flatten(endpoints.planning)).flatMap(([field, value]) =>
    probes.every(([, own]) => own[field] === value)
      ? [[field, value] as const]
      : probes.map(([probe, own]) => [probeField(probe, field), own[field] ?? null] as const),
  );
  const prompts = listProbes(templates).map(
    ([probe, template]) => [probeField(probe, 'prompt'), hashOf(template)] as const,
  );
  return { ...plain, ...Object.fromEntries([...fields, ...prompts]) };
}

export function manifestOf(run: RunRow, notices: readonly RunNotice[]): Manifest {
  const config = configOf(run);
  const { agent, tasks, repeats, seed, concurrency, limits, version } = config;
  const own = Object.entries(config.own ?? {}).map(
    ([probe, { file, name, hash }]) =>
      [
        `${probe}Probe`,
        `${file.split(/[/\\]/).at(-1) ?? ''}${name ? `:${name}` : ''} ${hash}`,
      ] as const,
  );
  const common = {
    ...Object.fromEntries(own),
    tasks,
    repeats,
    seed,
    concurrency,
    ...limits,
    rulesVersion: run.rulesVersion,
    version,
  };
  if (config.agent !== 'llm') return { agent, ...common };
  const servedBy =
    [...new Set(notices.filter(({ model }) => model).map(({ text }) => text))].join(', ') || null;
  return { agent, ...llmManifest(config.llm), servedBy, ...common };
}

/** Several are joined, in the order of their probes. */
export function modelOf(config: RunConfig): string | null {
  return config.agent === 'llm'
    ? [...new Set(listProbes(config.llm.endpoints).map(([, { model }]) => model))].join(' + ')
    : null;
}

export function warningsOf(notices: readonly RunNotice[]): string[] {
  return [...Map.groupBy(notices, ({ model }) => model)].flatMap(([model, own]) => {
    const texts = own.map(({ text }) => text);
    if (model === '') return texts;
    return texts.length > 1
      ? [
          `${model} was served by ${texts.length} providers or builds, which may differ: ${texts.slice(0, 6).join(', ')}.`,
        ]
      : [];
  });
}
