import { InputError } from '../../base/errors';
import type { RunRow } from '../../records/run';
import { RULES_VERSION } from '../../sim/rules';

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
