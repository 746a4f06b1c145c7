/** Rows for supervised fine-tuning: a `prompt` that is only context, and a `completion` to learn. */
import { isDeepStrictEqual } from 'node:util';
import { EXPERT } from '../../agents/registry';
import { isFailure } from '../../analysis/outcome';
import type { Message } from '../../models/call';
import { modelOf } from '../../records/manifest';
import { specOf } from '../../records/run';
import type { StoredStep } from '../../records/step';
import { listSteps } from '../../store/steps';
import { chatMessage, storedExchanges, type Exchange } from './exchange';
import { formsOf, type Form } from './form';
import { afterStep, startOf, stepToRetake, winFrom, type Position } from './position';
import type { DatasetOptions } from './requests';
import { contextAfter, retell } from './retell';
import { rowsOf, type Item, type Source } from './source';

/** An exchange whose reply is to be learnt. */
interface Lesson extends Exchange {
  readonly step: number;
}

/** A refused step stays in later prompts, and is not learnt. */
function lessonsAt({ leaveOut }: Item, step: StoredStep, exchanges: readonly Exchange[]): Lesson[] {
  if (!step.ok || exchanges.length === 0) {
    leaveOut(step.ok ? 'no_call' : 'refused');
    return [];
  }
  return exchanges.flatMap((exchange) => {
    const isGarbled = step.isGarbled && exchange !== exchanges.at(-1);
    if (!isGarbled && !exchange.hasPicture) return { ...exchange, step: step.index };
    leaveOut(isGarbled ? 'garbled' : 'picture');
    return [];
  });
}

function* storedLessons(item: Item, steps: readonly StoredStep[]): Generator<Lesson> {
  for (const step of steps)
    yield* lessonsAt(item, step, storedExchanges(item.db, item.episode.id, step));
}

/** All or none, since the steps before one that the design cannot take would lead to no win. */
async function retoldLessons(
  item: Item,
  form: Form,
  from: Position,
  steps: readonly StoredStep[],
): Promise<Lesson[]> {
  const retold: [StoredStep, readonly Exchange[]][] = [];
  let position = from;
  for (const step of steps) {
    const { exchanges, isFaithful, step: told } = await retell(item, form, position, step);
    if (step.ok && !isFaithful) {
      item.leaveOut('unplayable');
      return [];
    }
    // Only a summary that the agent wrote itself, on its way to a success, is something to learn.
    const hasMemory =
      item.episode.outcome === 'success' && step.summary !== null && step.targetRoom !== null;
    retold.push([step, hasMemory ? exchanges : exchanges.slice(-1)]);
    position = afterStep(position, told);
  }
  return retold.flatMap(([step, exchanges]) => lessonsAt(item, step, exchanges));
}

async function successOf(item: Item, form: Form): Promise<Iterable<Lesson>> {
  const steps = listSteps(item.db, item.episode.id);
  if (form.isOwn) return storedLessons(item, steps);
  const start = startOf(item);
  return start ? retoldLessons(item, form, start, steps) : [];
}

async function correctionOf(item: Item, form: Form): Promise<Lesson[]> {
  const { db, episode, leaveOut } = item;
  const start = startOf(item);
  if (start && !episode.blocker) leaveOut('no_blocker');
  if (!start || !episode.blocker) return [];
  const steps = listSteps(db, episode.id);
  const failed = steps.slice(0, stepToRetake(episode.blocker) - 1);
  const [first, ...rest] = (await winFrom(item, failed.reduce(afterStep, start), EXPERT)) ?? [];
  if (!first) {
    leaveOut('unwinnable');
    return [];
  }
  // What the agent remembered at the blocker was written before its mistake, and is a part of the context.
  const { summary = null, targetRoom = null } = steps[failed.length] ?? {};
  const context = await contextAfter(item, form, start, failed);
  return retoldLessons(item, form, context, [{ ...first, summary, targetRoom }, ...rest]);
}

/** One row's lessons. `said` is the whole conversation, from the first lesson's prompt on. */
interface Passage {
  readonly first: Lesson;
  readonly said: Message[];
  readonly reasoning: Map<Message, string | null>;
}

function passageOf(first: Lesson): Passage {
  const { prompt, reply, reasoning } = first;
  return { first, said: [...prompt, reply], reasoning: new Map([[reply, reasoning]]) };
}

/** Its prompt is the passage and an observation. After a reply that is not to be learnt, a new row begins. */
function continues({ said }: Passage, { prompt }: Lesson): boolean {
  return (
    prompt.slice(said.length).every(({ role }) => role !== 'assistant') &&
    isDeepStrictEqual(prompt.slice(0, said.length).map(chatMessage), said.map(chatMessage))
  );
}

function* passagesOf(lessons: Iterable<Lesson>, isWhole: boolean): Generator<Passage> {
  let open: Passage | undefined;
  for (const lesson of lessons) {
    if (open && isWhole && continues(open, lesson)) {
      open.said.push(...lesson.prompt.slice(open.said.length), lesson.reply);
      open.reasoning.set(lesson.reply, lesson.reasoning);
      continue;
    }
    if (open) yield open;
    open = passageOf(lesson);
  }
  if (open) yield open;
}

export async function* sftRows(source: Source, options: DatasetOptions): AsyncGenerator<object> {
  const { corrections = false, whole = false } = options;
  const formOf = await formsOf(source.db, source.runs, options, corrections);
  // Hugging Face's loader takes a file's fields from its beginning, so every reply has this one or none does.
  const hasReasoning = source.runs.some((run) => formOf(run).isOwn);
  yield* rowsOf(source, options, async function* (item) {
    const { run, episode, leaveOut } = item;
    const isSuccess = episode.outcome === 'success';
    if (!isSuccess && !(corrections && isFailure(episode.outcome))) {
      leaveOut(isFailure(episode.outcome) ? 'failed' : 'unscored');
      return;
    }
    const lessons = await (isSuccess ? successOf : correctionOf)(item, formOf(run));
    const author = isSuccess ? (modelOf(specOf(run)) ?? run.agent) : EXPERT;
    for (const { first, said, reasoning } of passagesOf(lessons, whole))
      yield {
        prompt: first.prompt.map(chatMessage),
        completion: said.slice(first.prompt.length).map((message) => ({
          ...chatMessage(message),
          ...(hasReasoning &&
            reasoning.has(message) && { reasoning_content: reasoning.get(message) ?? '' }),
        })),
        tools: first.tools,
        run: run.name,
        episode: episode.id,
        task: episode.task,
        step: first.step,
        role: first.role,
        source: isSuccess ? 'success' : 'correction',
        author,
      };
  });
}
