/** How a run of another's failures stands to that run, and to its placebo. */
import { designOf, isPlayedByHand } from '../../agents/registry';
import type { NamedRun, Rerun } from '../../analysis/rerun-words';
import { failedRunIn, failedSelection } from '../../base/failed-selection';
import { runWord } from '../../base/shell-word';
import { failuresOf, type FailuresOf, type RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { findRun, listRuns } from '../../store/runs';
import type { Selection } from '../tasks/select';

/** With `failed:` followed by this reference, since the run may have been renamed or given by its id. */
export function selectionOn({ tasks, only }: FailuresOf, reference: string): Selection {
  return failedRunIn(tasks) === undefined
    ? { tasks, only: failedSelection(reference) }
    : { tasks: failedSelection(reference), only };
}

function selectionKey(chosen: FailuresOf): string {
  return JSON.stringify(selectionOn(chosen, chosen.id));
}

function placeboStem({ name }: NamedRun): string {
  return `${name.slice(0, 180).toWellFormed()}-placebo`;
}

export function freePlaceboName(db: Connection, source: NamedRun): string {
  const stem = placeboStem(source);
  let name = stem;
  for (let number = 2; findRun(db, name); number++) name = `${stem}-${number}`;
  return name;
}

/** Nothing but its name can tell that an outside agent is unchanged. */
function isPlacebo(run: RunRow, chosen: FailuresOf): boolean {
  return chosen.isPlacebo ?? (!!designOf(run).outside && run.name.startsWith(placeboStem(chosen)));
}

function placeboFor(db: Connection, chosen: FailuresOf): RunRow | undefined {
  return listRuns(db).find((other) => {
    const theirs = failuresOf(other);
    return theirs && isPlacebo(other, theirs) && selectionKey(theirs) === selectionKey(chosen);
  });
}

type NextStep = Pick<Rerun, 'advice' | 'command'>;

const OFFER =
  'To see what chance alone gives, play the placebo: the unchanged agent on the same tasks';

function playing(db: Connection, run: RunRow, source: RunRow, chosen: FailuresOf): NextStep {
  if (!designOf(source).outside)
    return {
      advice: `${OFFER}. Then compare with that.`,
      command: `prism placebo ${runWord(run)}`,
    };
  const name = freePlaceboName(db, source);
  const advice = `${OFFER}, under the name "${name}". Then compare with that.`;
  if (isPlayedByHand(source)) return { advice, command: null };
  const { tasks, only } = selectionOn(chosen, source.name);
  const terms = [
    JSON.stringify(tasks),
    ...(only === undefined ? [] : [`only=${JSON.stringify(only)}`]),
    `name=${JSON.stringify(name)}`,
  ];
  return { advice, command: `evaluate(unchanged_agent, ${terms.join(', ')})` };
}

function comparing(run: RunRow, placebo: RunRow): NextStep {
  return {
    advice: `The fair comparison is with its placebo, "${placebo.name}".`,
    command: `prism compare ${runWord(placebo)} ${runWord(run)}`,
  };
}

const NO_STEP: NextStep = { advice: null, command: null };

const NO_SOURCE: NextStep = {
  advice: 'The run that failed them is not in this database, so its placebo cannot be played here.',
  command: null,
};

/** Null unless the run's tasks were chosen with `failed:`. */
export function rerunOf(db: Connection, run: RunRow): Rerun | null {
  const chosen = failuresOf(run);
  if (!chosen) return null;
  const source = findRun(db, chosen.id);
  const of = { id: chosen.id, name: source?.name ?? chosen.name };
  if (isPlacebo(run, chosen))
    return { of, isPlacebo: true, placebo: null, canPlayPlacebo: false, ...NO_STEP };
  const placebo = placeboFor(db, chosen);
  return {
    of,
    isPlacebo: false,
    placebo: placebo ? { id: placebo.id, name: placebo.name } : null,
    canPlayPlacebo: !!source && !designOf(source).outside,
    ...(placebo ? comparing(run, placebo) : source ? playing(db, run, source, chosen) : NO_SOURCE),
  };
}
