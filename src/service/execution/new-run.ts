import { randomUUID } from 'node:crypto';
import { InputError } from '../../base/errors';
import { VERSION } from '../../host/installation';
import { storedSpec, type RunRow, type RunSpec } from '../../records/run';
import { RULES_VERSION } from '../../sim/rules';
import type { Connection } from '../../store/connection';
import { insertRun, isNameTaken } from '../../store/runs';

export interface NewRun {
  readonly name: string;
  readonly spec: Omit<RunSpec, 'version'>;
  readonly study?: string | undefined;
  readonly sample?: boolean | undefined;
  readonly origin?: string | undefined;
}

export function requireFreeName(db: Connection, name: string): void {
  if (isNameTaken(db, name))
    throw new InputError(`A run named "${name}" exists already. Choose another name.`, 'name');
}

/** Call it within a write. */
export function createRun(db: Connection, { name, spec, study, sample, origin }: NewRun): RunRow {
  requireFreeName(db, name);
  const run: RunRow = {
    id: randomUUID(),
    name,
    agent: spec.agent,
    sample: sample ? 1 : 0,
    rulesVersion: RULES_VERSION,
    config: storedSpec({ ...spec, version: VERSION }),
    createdAt: new Date().toISOString(),
    study: study ?? null,
    note: null,
    origin: origin ?? null,
    untrusted: 0,
  };
  insertRun(db, run);
  return run;
}
