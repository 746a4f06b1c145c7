/** A run from another database may name any address, key variable or code. None is used until the user says so. */
import { InputError } from '../../base/errors';
import { specOf, type RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { getRun } from '../../store/lookup';
import { trustRun, withForks } from '../../store/runs';

/** What playing an untrusted run would do, a phrase for each thing. `isMoved` says that the user gave the address. */
function reachOf(run: RunRow, isMoved = false): string[] {
  const { endpoints, own } = specOf(run);
  if (!run.untrusted) return [];
  const calls = (isMoved ? [] : Object.values(endpoints)).map(
    ({ baseUrl, apiKeyEnv }) =>
      `call ${baseUrl}${apiKeyEnv ? ` with the key in $${apiKeyEnv}` : ''}`,
  );
  // These can name another model, or multiply the cost, at any address.
  const fields = Object.values(endpoints).flatMap(({ extraBody }) =>
    extraBody ? `add ${JSON.stringify(extraBody)} to each request` : [],
  );
  const code = Object.values(own ?? {}).map(({ file }) => `run the code in ${file}`);
  return [...new Set([...calls, ...fields, ...code])];
}

export function requireTrusted(run: RunRow, isMoved = false): void {
  const reach = reachOf(run, isMoved);
  if (reach.length > 0)
    throw new InputError(
      `"${run.name}" was imported, and playing it would ${reach.join(', and ')}. To allow that, trust it: on its page, or with "prism trust".`,
    );
}

/** For the run and its forks. */
export function untrustedReach(db: Connection, run: RunRow): string[] {
  return [...new Set(withForks(db, [run.id]).flatMap((id) => reachOf(getRun(db, id))))];
}

export function trust(db: Connection, run: RunRow): void {
  db.write(() => withForks(db, [run.id]).forEach((id) => trustRun(db, id)));
}

/** For a run that was here before the user trusted a bundle of it. The bundle vouches only for what it names itself. */
export function trustAsFarAs(db: Connection, run: RunRow, trusted: RunRow): void {
  const allowed = reachOf({ ...trusted, untrusted: 1 });
  if (run.untrusted && reachOf(run).every((phrase) => allowed.includes(phrase)))
    trustRun(db, run.id);
}
