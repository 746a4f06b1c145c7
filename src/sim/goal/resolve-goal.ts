import type { Fault } from '../../base/errors';
import { memo } from '../../base/memo';
import { didYouMean } from '../../base/nearest-name';
import type { Scene } from '../scene/scene';
import type { GoalElement } from '../task/task';
import type { ObjectStates } from '../world/state';
import { isChoice, type Element, type Goal, type GoalClause } from './goal';
import { listOf, resolveClause, type ReportFault } from './resolve-clause';

/** A clause or choice as it was written, with its place in the file. */
interface Entry {
  readonly id: string;
  readonly source: GoalElement;
  readonly after: readonly string[];
  readonly report: ReportFault;
  /** The top-level element that it is or stands in, and which alternative of that. */
  readonly element: number;
  readonly alternative: number | null;
}

/** An entry without an id gets one from its place: `#2`, or `#2.1.3` within a choice. */
function entriesOf(goal: readonly GoalElement[], faults: Fault[]): Entry[] {
  const reporter = (...path: PropertyKey[]): ReportFault => {
    let reported = false;
    return (message, field) => {
      // A fault of the whole clause that follows one in a field is only its consequence.
      if (!message || (reported && !field)) return;
      reported = true;
      faults.push({ path: field ? [...path, field] : path, message });
    };
  };
  const place = (...indexes: number[]): string => `#${indexes.map((index) => index + 1).join('.')}`;
  return goal.flatMap((source, element) => {
    const after = listOf(source.after);
    const inner = (source.anyOf ?? []).flatMap((clauses, alternative) =>
      clauses.map((clause, index) => ({
        id: clause.id ?? place(element, alternative, index),
        source: clause,
        after: [...after, ...(clause.after ?? [])],
        report: reporter('goal', element, 'anyOf', alternative, index),
        element,
        alternative,
      })),
    );
    const id = source.id ?? place(element);
    return [
      { id, source, after, report: reporter('goal', element), element, alternative: null },
      ...inner,
    ];
  });
}

function checkReferences(entries: readonly Entry[]): void {
  const ids = entries.map((entry) => entry.id);
  const needs = memo(({ after, source, element }: Entry): Entry[] =>
    entries.filter(
      (other) =>
        after.includes(other.id) ||
        other.id === source.same ||
        (source.anyOf && other.element === element && other.alternative !== null),
    ),
  );

  entries.forEach((entry, index) => {
    const { id, source, report } = entry;
    if (ids.indexOf(id) < index) report(`The id "${id}" is used twice.`, 'id');
    if (id === '__proto__') report('This id is reserved.', 'id');
    for (const [field, names] of [
      ['after', source.after ?? []],
      ['same', source.same ? [source.same] : []],
    ] as const) {
      for (const name of listOf(names).filter((each) => !ids.includes(each))) {
        report(`No clause has the id "${name}".${didYouMean(name, ids)}`, field);
      }
    }
    const needed = new Set(needs(entry));
    for (const other of needed) for (const further of needs(other)) needed.add(further);
    if (needed.has(entry)) report('It waits for itself, through "after" or "same".');
    if (entries.some((other) => other.id === source.same && other.source.anyOf)) {
      report('"same" must name a clause, not an "anyOf".', 'same');
    }
    for (const field of source.anyOf ? Object.keys(source) : []) {
      if (!['anyOf', 'id', 'after'].includes(field))
        report('An "anyOf" may have only "id" and "after" beside it.', field);
    }
  });
}

/** With `same`, whether a goal is met is found by trying each way of choosing its alternatives. */
const MOST_WAYS = 1024;

function checkWays(entries: readonly Entry[], faults: Fault[]): void {
  const ways = entries.reduce((product, { source }) => product * (source.anyOf?.length ?? 1), 1);
  if (ways <= MOST_WAYS || !entries.some(({ source }) => source.same)) return;
  faults.push({
    path: ['goal'],
    message: 'With "same", the alternatives of a goal may combine in 1,024 ways, and no more.',
  });
}

/** Resolves a goal's names. What makes no sense is added to `faults`, and the goal is then partial. */
export function resolveGoal(
  scene: Scene,
  start: ObjectStates,
  goal: readonly GoalElement[],
  faults: Fault[],
): Goal {
  const entries = entriesOf(goal, faults);
  const known = faults.length;
  checkReferences(entries);
  checkWays(entries, faults);
  if (faults.length > known) return { elements: [], clauses: [], byId: new Map() };

  const resolved = new Map<Entry, GoalClause | undefined>();
  const clauseOf = (entry: Entry): GoalClause | undefined => {
    if (resolved.has(entry)) return resolved.get(entry);
    const { id, source, after, report } = entry;
    const link = entries.find((other) => other.id === source.same);
    const same = link ? clauseOf(link) : null;
    const core = same === undefined ? undefined : resolveClause(scene, start, source, same, report);
    const lasting = source.ever === true || source.visited === true;
    resolved.set(entry, core && { ...core, id, after, lasting, same: same ?? null, source });
    return resolved.get(entry);
  };

  const elements = entries
    .filter((entry) => entry.alternative === null)
    .flatMap((entry): Element | [] => {
      const { id, after, element, source } = entry;
      if (!source.anyOf) return clauseOf(entry) ?? [];
      const alternatives = source.anyOf.map((_, alternative) =>
        entries
          .filter((other) => other.element === element && other.alternative === alternative)
          .flatMap((other) => clauseOf(other) ?? []),
      );
      return { id, after, alternatives };
    });
  const clauses = elements.flatMap((element) =>
    isChoice(element) ? element.alternatives.flat() : [element],
  );
  return {
    elements,
    clauses,
    byId: new Map([...elements, ...clauses].map((each) => [each.id, each])),
  };
}
