import { designOf, isPlayedByHand } from '../../agents/registry';
import { caveats, formatShards } from '../../analysis/format';
import { rerunWarnings } from '../../analysis/rerun-words';
import { paperTables } from '../../analysis/tables/paper';
import type { Subject } from '../../analysis/tables/subject';
import type { Table } from '../../analysis/tables/table';
import { warningsOf } from '../../records/manifest';
import { specOf, type RunRow, type RunSpec } from '../../records/run';
import { ablationFingerprint } from '../../records/settings/fingerprint';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { listNotices } from '../../store/notices';
import { aidWarnings } from '../execution/unaided';
import { adaptiveWarnings } from '../horizon/rounds';
import { tallyOf, usageOf } from './digests';
import { rerunOf } from './rerun';
import { partialShards, shardWarnings } from './shards';

/** The ablation and substitution tables are for agents with a preset, a Memory and a Planning. */
function llmOf(spec: RunSpec): Subject['llm'] {
  const { preset } = spec.options;
  const { memory, planning } = spec.endpoints;
  if (!preset || !memory || !planning) return null;
  return {
    preset,
    memory: memory.model,
    planning: planning.model,
    settings: ablationFingerprint(spec),
  };
}

function subjectOf(db: Connection, run: RunRow): Subject {
  const episodes = listEpisodes(db, run.id);
  const shards = partialShards(specOf(run).shards);
  return {
    id: run.id,
    name: designOf(run).isPrivileged ? `${run.name} (privileged)` : run.name,
    llm: llmOf(specOf(run)),
    study: run.study,
    isHuman: isPlayedByHand(run),
    part: shards ? formatShards(shards) : undefined,
    caveats: [
      ...aidWarnings(run),
      ...shardWarnings(specOf(run).shards),
      ...adaptiveWarnings(run),
      ...rerunWarnings(rerunOf(db, run)),
      ...caveats(tallyOf(db, run).report.overall),
      ...warningsOf(listNotices(db, run.id)),
    ],
    episodes,
    usage: usageOf(db, run),
  };
}

export function tablesOf(db: Connection, runs: readonly RunRow[]): Table[] {
  return paperTables(runs.map((run) => subjectOf(db, run)));
}
