import { sum } from '../../../src/analysis/statistics';
import { playRound } from './round';
import { TARGETS } from './targets';
import { startWatchdog } from './watchdog';

/**
 * In seconds. A case that uses more processor time than the first is a fault, and one that outlasts
 * the second is aborted.
 */
const PATIENCE = { slow: 20, hung: 90 } as const;

/** `FUZZ_SEED` chooses other cases, `FUZZ_SCALE` multiplies their number, and `FUZZ_TARGETS` names some, with commas. */
export async function fuzz(): Promise<string> {
  const { FUZZ_SEED = '1', FUZZ_SCALE = '1', FUZZ_TARGETS } = process.env;
  const names = FUZZ_TARGETS?.split(',') ?? Object.keys(TARGETS);
  const rows: string[] = [];
  const details: string[] = [];
  const watchdog = startWatchdog(PATIENCE.hung);
  try {
    for (const name of names) {
      const entry = TARGETS[name];
      if (!entry) throw new Error(`The targets are ${Object.keys(TARGETS).join(', ')}.`);
      const cases = Math.ceil(entry.long * Number(FUZZ_SCALE));
      const began = performance.now();
      const { accepted, refused, faults, slowest } = await playRound(entry.target, {
        seed: Number(FUZZ_SEED),
        cases,
        onCase: (changes) => watchdog.watch(`${name}: ${changes}`),
      });
      if (slowest.seconds > PATIENCE.slow)
        faults.push({ cause: 'It is too slow.', changes: slowest.changes, count: 1 });
      if (faults.length > 0) process.exitCode = 1;
      const counts = [cases, accepted, refused, sum(faults.map(({ count }) => count))];
      const seconds = [slowest.seconds.toFixed(2), ((performance.now() - began) / 1000).toFixed(0)];
      rows.push(`| ${[name, ...counts, ...seconds].join(' | ')} |`);
      details.push(
        `Slowest ${name}: ${slowest.changes}`,
        ...faults.map(
          ({ cause, changes, count }) => `FAULT in ${name}, ${count} × ${cause}\n  ${changes}`,
        ),
      );
    }
  } finally {
    await watchdog.stop();
  }
  return [
    `Seed ${FUZZ_SEED}\n`,
    '| Target | Cases | Accepted | Refused | Faults | Slowest case, CPU s | All, s |',
    '| --- | --- | --- | --- | --- | --- | --- |',
    ...rows,
    '',
    ...details,
  ].join('\n');
}
