/** What decided an unmet clause of a challenge task: an event, a message, an answer, or else the instruction. */
import { isNeeded } from '../../sim/challenge/answers';
import { answerTo } from '../../sim/challenge/conditions';
import { eventsAt } from '../../sim/challenge/events';
import { memo } from '../../base/memo';
import { placesOf } from '../../sim/goal/needs';
import type { Answer, TaskEvent } from '../../sim/task/challenge';
import { wholeOf } from '../../sim/world/frames';
import type { Trace } from '../diagnosis/trace';
import { eventOn, evidenceOf } from './evidence';
import { INSTRUCTION_CUE, type Cue } from './stages';
import type { Shortfall } from './rule';

/** Each event that has happened, with its step, in order. None follows `done` or `cannot`. */
const happened = memo(({ simulation, steps }: Trace) =>
  steps
    .filter(({ after }) => (after.challenge?.ending ?? 'rule_broken') === 'rule_broken')
    .flatMap((step) =>
      eventsAt(simulation, step.index, step.reason ? null : step).map((event) => ({ event, step })),
    ),
);

/** `step` is null for one that was still to come. The instruction tells of any event that has no message. */
function eventCue({ simulation: { task } }: Trace, event: TaskEvent, step: number | null): Cue {
  return {
    ...INSTRUCTION_CUE,
    cue: event.say ? 'message' : 'side_effect',
    cueNumber: (task.events ?? []).indexOf(event) + 1,
    cueText: event.say ?? event.text ?? null,
    knownAt: event.say ? step : 0,
  };
}

/** An answer that was not asked for could have been, once the choice that it settles had been in view. */
function answerCue(trace: Trace, answer: Answer): Cue | undefined {
  const { simulation, steps } = trace;
  const { answers = [], rules = [], told } = simulation.task;
  const cue: Cue = {
    ...INSTRUCTION_CUE,
    cue: 'answer',
    cueNumber: answers.indexOf(answer) + 1,
    cueText: answer.text,
  };
  const given = steps.find(({ after }) => after.challenge?.messages.includes(answer.text));
  if (given) return { ...cue, knownAt: given.index };
  if (!isNeeded(simulation, answer)) return undefined;
  if (told) return cue;
  const demand = rules
    .flatMap(({ never }) => never.map((breach) => breach.while ?? []))
    .find((conditions) =>
      conditions.some(
        ({ object, asked }) => asked === false && answerTo(simulation, object) === answer,
      ),
    );
  const choice = demand?.filter(({ atStart }) => atStart) ?? [];
  return { ...cue, ...evidenceOf(trace, choice, 0, steps.length) };
}

export function isUnasked({ simulation, end }: Trace, { cue, cueNumber }: Partial<Cue>): boolean {
  const answer = simulation.task.answers?.[(cueNumber ?? 0) - 1];
  const isGiven = end.challenge?.asked.some((each) => answerTo(simulation, each) === answer);
  return cue === 'answer' && !simulation.task.told && !isGiven;
}

/** With the cue, and for a clause that an event undid, the detail that says so. */
export function withCue(trace: Trace, shortfall: Shortfall): Shortfall {
  const { simulation, steps } = trace;
  const { scene, task } = simulation;
  const { clause, object, loss } = shortfall;
  const undoing = loss.stage === 'undone' ? steps[loss.step - 1] : undefined;
  const undoer = undoing && eventOn(trace, undoing, object.id);
  if (undoer)
    return {
      ...shortfall,
      loss: { ...loss, detail: 'by_event', ...eventCue(trace, undoer, loss.step) },
    };

  const decides = ({ clauses }: TaskEvent): boolean => !!clauses?.includes(clause.id);
  const lastCue = (test: (event: TaskEvent) => boolean): Cue | undefined => {
    const last = happened(trace).findLast(({ event }) => test(event));
    return last && eventCue(trace, last.event, last.step.index);
  };
  const coming = task.events?.findLast(
    (event) => event.at && decides(event) && !happened(trace).some((each) => each.event === event),
  );
  const places = placesOf(scene, clause).flatMap((place) => [place, wholeOf(scene, place)]);
  const answer = [object, ...places].map(({ id }) => answerTo(simulation, id)).find(Boolean);
  const cue =
    lastCue(decides) ??
    (coming && eventCue(trace, coming, null)) ??
    (answer && answerCue(trace, answer)) ??
    lastCue(({ set = {}, flip = [] }) => object.id in set || flip.includes(object.id)) ??
    INSTRUCTION_CUE;
  return { ...shortfall, loss: { ...loss, ...cue } };
}
