import { isPrivileged } from '../../agents/names';
import { caveats } from '../../analysis/format';
import { paperTables } from '../../analysis/tables/paper';
import type { Subject } from '../../analysis/tables/subject';
import type { Table } from '../../analysis/tables/table';
import { hashOf } from '../../base/hash';
import { warningsOf } from '../../records/manifest';
import { configOf, HUMAN, type RunConfig, type RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { listNotices } from '../../store/notices';
import { tallyOf, usageOf } from './digests';
import { shardWarnings } from './shards';

function llmOf(config: RunConfig): Subject['llm'] {
  if (config.agent !== 'llm') return null;
  const {
    preset,
    historyWindow,
    templates,
    endpoints: { memory, planning },
  } = config.llm;
  const asked = [memory, planning].map(
    ({ baseUrl, provider, temperature, maxTokens, reasoningEffort, replyFormat }) => [
      baseUrl,
      provider,
      temperature,
      maxTokens,
      reasoningEffort,
      replyFormat,
    ],
  );
  const settings = hashOf([
    asked,
    historyWindow,
    templates.memory,
    templates.planning,
    config.limits,
    config.seed,
    ...Object.values(config.own ?? {}).map(({ hash }) => hash),
  ]);
  return { preset, memory: memory.model, planning: planning.model, settings };
}

function subjectOf(db: Connection, run: RunRow): Subject {
  const episodes = listEpisodes(db, run.id);
  return {
    id: run.id,
    name: isPrivileged(run.agent) ? `${run.name} (privileged)` : run.name,
    llm: llmOf(configOf(run)),
    study: run.study,
    isHuman: run.agent === HUMAN,
    caveats: [
      ...shardWarnings(configOf(run).shards),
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
