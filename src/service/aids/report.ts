import { effectsOf } from '../../analysis/aids/effects';
import type { RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { findingsIn } from '../findings/read';
import { runView } from '../runs/read';
import { aidedReruns, aidedRunOf } from './reruns';
import type { AidReport } from './views';

export async function aidReport(
  db: Connection,
  origin: RunRow,
  finding?: number,
): Promise<AidReport> {
  const run = aidedRunOf(db, origin);
  if (!run) return { reruns: null, overall: [], findings: [], episodes: [] };
  const findings = (await findingsIn(db, origin.id)).filter(
    ({ number }) => number === (finding ?? number),
  );
  const reruns = aidedReruns(db, run);
  const byFailure = Map.groupBy(reruns, ({ failure }) => failure);
  return {
    reruns: runView(db, run),
    overall: effectsOf(reruns),
    findings: findings
      .map(({ number, key, stage, reason, title, episodes }) => {
        const aids = effectsOf(episodes.flatMap((id) => byFailure.get(id) ?? []));
        return { number, key, stage, reason, title, episodes, aids };
      })
      .filter(({ aids }) => aids.length > 0),
    episodes: reruns,
  };
}
