import { OUTCOME_KINDS } from '../../analysis/outcome';
import type { Task } from '../../sim/task/task';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { listRuns } from '../../store/runs';

/** Fewer tasks than this match a run's failures by accident too often. */
const FEWEST = 3;

/** The latest run that failed, or solved, just these tasks and had the other outcome on the rest. */
function sourceOf(db: Connection, ids: ReadonlySet<string>): string | undefined {
  return listRuns(db).find((run) => {
    const episodes = listEpisodes(db, run.id);
    const [failed = [], solved = []] = ['failure', 'success'].map((verdict) => [
      ...new Set(
        episodes
          .filter(({ outcome }) => OUTCOME_KINDS[outcome] === verdict)
          .map(({ task }) => task),
      ),
    ]);
    return (
      failed.length > 0 &&
      solved.length > 0 &&
      [failed, solved].some(
        (tasks) => tasks.length === ids.size && tasks.every((id) => ids.has(id)),
      )
    );
  })?.name;
}

/** Tasks that were chosen by an earlier outcome regress to the mean, whatever was changed. */
export function selectionWarnings(
  db: Connection,
  { tasks, chosenFrom }: { readonly tasks: string; readonly chosenFrom?: string | undefined },
  chosen: readonly { readonly task: Task }[],
): string[] {
  const isList = tasks.includes(',') && chosen.length >= FEWEST;
  const source =
    chosenFrom ?? (isList ? sourceOf(db, new Set(chosen.map(({ task }) => task.id))) : undefined);
  return source === undefined
    ? []
    : [
        `The tasks were chosen by their outcome in "${source}". Some would turn out otherwise by chance alone, ` +
          'and harm to the other tasks goes unseen. Confirm a gain on tasks chosen beforehand, such as "test".',
      ];
}
