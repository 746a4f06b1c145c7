/** A failure as its labellers read it. It holds nothing that the stages or the detectors work out. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Trace, TracedStep } from '../../../src/analysis/diagnosis/trace';
import { formatCommand } from '../../../src/sim/actions/command';
import { describeGoal } from '../../../src/sim/goal/describe';
import type { ClauseOutline } from '../../../src/sim/goal/outline';
import { metIds } from '../../../src/sim/goal/progress';
import { enclosureOf, getObject, isShutIn, roomOf } from '../../../src/sim/world/frames';
import type { NaturalFailure } from './failures';

function heading({ id, trace: { simulation, steps } }: NaturalFailure): string {
  const { task, limits } = simulation;
  return `## ${id}\nInstruction: ${task.instruction}\nIt took ${steps.length} of ${limits.maxSteps} steps.`;
}

function stepLine(step: TracedStep, notes: readonly (string | false)[]): string {
  const moved = step.room !== step.from.room && `now in ${step.room}`;
  const changes = step.delta
    .filter(({ field }) => field === 'on_top_of' || field === 'holding')
    .map(({ object, field, to }) => `${object}.${field}=${String(to)}`);
  const parts = [step.reason && `REFUSED ${step.reason}`, moved, ...changes, ...notes];
  return [`${step.index} ${formatCommand(step)}`, ...parts.filter(Boolean)].join('; ');
}

function clauseLines({ simulation: { scene, start } }: Trace, clause: ClauseOutline): string[] {
  const placed = (id: string): string => {
    const object = getObject(scene, id);
    const shut = isShutIn(scene, start.objects, object);
    const door = shut ? `, behind the shut ${enclosureOf(scene, start.objects, object)}` : '';
    return `${id} (${roomOf(start.objects, object)}${door})`;
  };
  const parts = [
    `${clause.id}: ${clause.text}`,
    clause.after.length > 0 && `only after ${clause.after.join(', ')}`,
    clause.preserve && 'true at the start',
    clause.objects.length > 0 && `accepts ${clause.objects.map(placed).join(', ')}`,
    clause.places.length > 0 && `on ${clause.places.map(placed).join(', ')}`,
  ];
  return [parts.filter(Boolean).join('; ')];
}

/** With the goal, and at each step those of its objects that are in view. */
function fullReplay(failure: NaturalFailure): string {
  const { trace } = failure;
  const { goal, start } = trace.simulation;
  const clauses = describeGoal(goal, start.progress).flatMap((each) => [
    each,
    ...(each.alternatives?.flat() ?? []),
  ]);
  const needed = new Set(clauses.flatMap(({ objects, places }) => [...objects, ...places]));
  const inView = (visible: readonly string[]): string | false => {
    const ids = visible.filter((id) => needed.has(id));
    return ids.length > 0 && `sees ${ids.join(' ')}`;
  };
  return [
    heading(failure),
    ...clauses.flatMap((clause) => clauseLines(trace, clause)),
    `Starts in ${trace.start.room}; ${inView(trace.start.visible) || 'sees none of them'}`,
    ...trace.steps.map((step) => {
      const [before, after] = [step.before, step.after].map(({ progress }) =>
        metIds(goal, progress).join(' '),
      );
      return stepLine(step, [inView(step.visible), before !== after && `MET NOW: [${after}]`]);
    }),
  ].join('\n');
}

/** What a log viewer would have: no goal, and only what the agent was shown. */
function transcript(failure: NaturalFailure): string {
  const { start, steps } = failure.trace;
  const seen = new Set<string>();
  const firstSeen = (visible: readonly string[]): string | false => {
    const ids = visible.filter((id) => !seen.has(id) && seen.add(id));
    return ids.length > 0 && `first sees ${ids.join(' ')}`;
  };
  return [
    heading(failure),
    `Starts in ${start.room}; ${firstSeen(start.visible) || ''}`,
    ...steps.map((step) => stepLine(step, [firstSeen(step.visible)])),
  ].join('\n');
}

export function writeDossiers(
  sets: Readonly<Record<string, readonly NaturalFailure[]>>,
  folder: string,
): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, failures] of Object.entries(sets))
    for (const [view, write] of Object.entries({ replay: fullReplay, transcript }))
      writeFileSync(join(folder, `${name}-${view}.txt`), failures.map(write).join('\n\n'));
  return `What the labellers read is in ${folder}.`;
}
