/** What a run was started with, as it is stored. */
import { randomUUID } from 'node:crypto';
import type { AgentChoice } from '../agents/player';
import { InputError } from '../base/errors';
import { VERSION } from '../host/installation';
import { RULES_VERSION, type Limits } from '../sim/rules';
import type { Connection } from '../store/connection';
import { findRun, insertRun, type RunRow } from '../store/runs';
import type { Shards } from './experiments/shards';

/** The agents that play from outside the service: through the agent protocol, and by hand. */
export const EXTERNAL = 'external';
export const HUMAN = 'human';

type UnversionedConfig = (
  AgentChoice | { readonly agent: typeof EXTERNAL } | { readonly agent: typeof HUMAN }
) &
  Pick<AgentChoice, 'own'> & {
    readonly limits: Limits;
    /** The selection, as it was given. */
    readonly tasks: string | null;
    readonly seed: number | null;
    readonly concurrency: number | null;
    readonly repeats: number;
    /** For a study's cell: the hash of what was asked for, by which the study knows it again. */
    readonly cell?: string;
    readonly shards?: Shards | undefined;
    /** It holds the reruns of its origin's failures. */
    readonly isAttribution?: boolean;
  };

export type RunConfig = UnversionedConfig & { readonly version: string };

export function configOf(run: Pick<RunRow, 'config'>): RunConfig {
  return JSON.parse(run.config) as RunConfig;
}

export interface NewRun {
  readonly name: string;
  readonly config: UnversionedConfig;
  readonly study?: string | undefined;
  readonly sample?: boolean | undefined;
  readonly origin?: string | undefined;
}

export function requireFreeName(db: Connection, name: string): void {
  if (findRun(db, name))
    throw new InputError(`A run named "${name}" exists already. Choose another name.`, 'name');
}

/** Call it within a write. */
export function createRun(db: Connection, { name, config, study, sample, origin }: NewRun): RunRow {
  requireFreeName(db, name);
  const run: RunRow = {
    id: randomUUID(),
    name,
    agent: config.agent,
    sample: sample ? 1 : 0,
    rulesVersion: RULES_VERSION,
    config: JSON.stringify({ ...config, version: VERSION } satisfies RunConfig),
    createdAt: new Date().toISOString(),
    study: study ?? null,
    note: null,
    origin: origin ?? null,
    untrusted: 0,
  };
  insertRun(db, run);
  return run;
}

export function otherRules({ name, rulesVersion }: RunRow): string | null {
  return rulesVersion === RULES_VERSION
    ? null
    : `"${name}" ran under rules version ${rulesVersion}, and this is version ` +
        `${RULES_VERSION}. It can be replayed and labelled, but not executed again.`;
}

export function requireSameRules(run: RunRow): void {
  const fault = otherRules(run);
  if (fault) throw new InputError(fault);
}
