import { plural } from '../base/format';

export interface ImportedRun {
  readonly id: string;
  readonly name: string;
  /** Its name in the bundle, if a run in this database already had that name. */
  readonly renamedFrom: string | null;
  /** For a shard that did not join the run of its name: the settings in which they differ. */
  readonly differsIn?: readonly string[];
  /** Episodes that are new or have come further, forks among them. */
  readonly episodes: number;
  /** Those of `episodes` that are forks or reruns. */
  readonly forks?: number;
  readonly labels: number;
  /** Notes that changed, on its tags or on itself. */
  readonly notes?: number;
  /** Tags that were left out, since they had been deleted in this database. */
  readonly deleted?: number;
  /** Modes that the bundle defines differently. This database's definitions are kept. */
  readonly redefined: readonly string[];
  /** The tasks that were played differently in the two databases. This database's episodes are kept. */
  readonly diverged: readonly string[];
}

/** What an import did for one run. */
export function describeImport({
  name,
  renamedFrom,
  differsIn = [],
  episodes,
  forks = 0,
  labels,
  notes = 0,
  deleted = 0,
  redefined,
  diverged,
}: ImportedRun): string {
  const changes = [
    episodes + labels > 0 &&
      `${plural(episodes - forks, 'episode')}${forks > 0 ? `, ${plural(forks, 'fork')}` : ''} and ${plural(labels, 'tag')} added`,
    notes > 0 && `${plural(notes, 'note')} updated`,
  ];
  return [
    `${name}: ${changes.filter(Boolean).join(', and ') || 'nothing new'}.`,
    deleted > 0 && `It left out ${plural(deleted, 'tag')} that you had deleted.`,
    renamedFrom && `Another run is named "${renamedFrom}".`,
    differsIn.length > 0 &&
      `This shard did not join it, since they differ in ${differsIn.join(', ')}.`,
    redefined.length > 0 &&
      `The bundle defines ${redefined.join(', ')} differently. This database's definition is kept.`,
    diverged.length > 0 &&
      `${diverged.join(', ')} was also played in this database, and that version is kept. The bundle's version, with its tags and forks, was left out.`,
  ]
    .filter(Boolean)
    .join(' ');
}
