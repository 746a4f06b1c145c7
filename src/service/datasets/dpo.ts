/** Rows for preference training: one prompt of a failure, a better action, and the one that was taken. */
import { EXPERT, SOLVER, type AgentName } from '../../agents/registry';
import type { Omission } from '../../analysis/dataset-summary';
import { isFailure } from '../../analysis/outcome';
import type { Message } from '../../models/call';
import type { EpisodeRow } from '../../records/episode';
import type { StoredStep } from '../../records/step';
import type { Command } from '../../sim/actions/command';
import type { Connection } from '../../store/connection';
import { forksOf } from '../../store/forks';
import { getEpisode } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { answeredCalls, chatMessage, storedExchanges } from './exchange';
import { formsOf, type Form } from './form';
import { afterStep, startOf, stepAt, stepToRetake, winFrom, type Position } from './position';
import type { DatasetOptions } from './requests';
import { contextAfter, isSameCommand, retell } from './retell';
import { rowsOf, type Item, type Source } from './source';

/** A failed episode, and how its pairs are written. */
interface Failure {
  readonly item: Item;
  readonly form: Form;
  readonly start: Position;
  readonly steps: readonly StoredStep[];
}

interface Pair {
  readonly source: 'blocker' | 'fork';
  readonly taken: StoredStep;
  readonly better: Command;
}

function positionBefore({ start, steps }: Failure, { index }: StoredStep): Position {
  return steps.slice(0, index - 1).reduce(afterStep, start);
}

async function pairAtBlocker(failure: Failure): Promise<Pair | Omission> {
  const { blocker } = failure.item.episode;
  const taken = blocker && failure.steps[stepToRetake(blocker) - 1];
  if (!taken) return 'no_action';
  const [better] = (await winFrom(failure.item, positionBefore(failure, taken), EXPERT)) ?? [];
  return better ? { source: 'blocker', taken, better } : 'no_win';
}

function descendantsOf(db: Connection, episode: string): EpisodeRow[] {
  return forksOf(db, episode).flatMap((fork) => [fork, ...descendantsOf(db, fork.id)]);
}

/** Up to their first different action, a fork and the failure were in the same state. */
function* pairsOfForks({ item: { db, episode }, steps }: Failure): Generator<Pair | Omission> {
  const { setup } = getEpisode(db, episode.id);
  for (const fork of descendantsOf(db, episode.id).filter(({ outcome }) => outcome === 'success')) {
    if (fork.setup !== setup) {
      yield 'aided';
      continue;
    }
    const better = listSteps(db, fork.id).find((step, place) => {
      const own = steps[place];
      return !own || !isSameCommand(step, own) || step.ok !== own.ok;
    });
    const taken = better && steps[better.index - 1];
    yield better && taken ? { source: 'fork', taken, better } : 'no_action';
  }
}

/**
 * An action is better if the expert then wins in fewer steps, and the solver in no more. The expert alone would
 * count a lucky search as skill, and the solver alone would count looking around as waste.
 */
async function whyNotBetter(failure: Failure, { taken, better }: Pair): Promise<Omission | null> {
  const before = positionBefore(failure, taken);
  const chosen = stepAt(before, better);
  if (!chosen.ok) return 'not_better';
  const stepsAfter = async (step: StoredStep, agent: AgentName): Promise<number> =>
    (await winFrom(failure.item, afterStep(before, step), agent))?.length ?? Infinity;
  const needed = await stepsAfter(chosen, EXPERT);
  if (needed === Infinity) return 'no_win';
  const isBetter =
    needed < (await stepsAfter(taken, EXPERT)) &&
    (await stepsAfter(chosen, SOLVER)) <= (await stepsAfter(taken, SOLVER));
  return isBetter ? null : 'not_better';
}

/** A reply that gave no action, as the model wrote it. A broken tool call has no form that a chat template takes. */
function unreadableReply({ item, form }: Failure, { index }: StoredStep): Message | undefined {
  const call = form.isOwn ? answeredCalls(item.db, item.episode.id, index).at(-1) : undefined;
  return call?.reply && !call.toolCalls ? { role: 'assistant', content: call.reply } : undefined;
}

/** Neither reply has a thought. If only the one taken had, the lesson would be not to think. */
async function rowOf(
  failure: Failure,
  { source, taken, better }: Pair,
): Promise<object | Omission> {
  const { item, form, start, steps } = failure;
  const { db, run, episode } = item;
  const before = await contextAfter(item, form, start, steps.slice(0, taken.index - 1));
  const { action, target } = better;
  const [chosen, rejected] = [
    await retell(item, form, before, { ...taken, action, target, ok: true, thought: '' }),
    await retell(item, form, before, { ...taken, thought: '' }),
  ].map(({ exchanges }) => exchanges.at(-1));
  const refuted = taken.action === null ? unreadableReply(failure, taken) : rejected?.reply;
  const asked = form.isOwn
    ? storedExchanges(db, episode.id, taken).find(({ role }) => role === chosen?.role)
    : chosen;
  const wasHidden = form.isOwn && taken.missed.some((id) => id === target);
  if (!chosen || !refuted || !asked || asked.hasPicture || wasHidden) return 'unwritable';
  return {
    prompt: asked.prompt.map(chatMessage),
    chosen: [chatMessage(chosen.reply)],
    rejected: [chatMessage(refuted)],
    tools: asked.tools,
    run: run.name,
    episode: episode.id,
    task: episode.task,
    step: taken.index,
    source,
  };
}

async function* rowsOfFailure(failure: Failure): AsyncGenerator<object | Omission> {
  const judged: Pair[] = [];
  for (const pair of [await pairAtBlocker(failure), ...pairsOfForks(failure)]) {
    if (typeof pair === 'string') yield pair;
    else if (isSameCommand(pair.better, pair.taken)) yield 'same';
    else if (
      judged.some(({ taken, better }) => taken === pair.taken && isSameCommand(better, pair.better))
    )
      yield 'repeated';
    else {
      judged.push(pair);
      yield (await whyNotBetter(failure, pair)) ?? (await rowOf(failure, pair));
    }
  }
}

export async function* dpoRows(source: Source, options: DatasetOptions): AsyncGenerator<object> {
  const formOf = await formsOf(source.db, source.runs, options, true);
  yield* rowsOf(source, options, async function* (item) {
    const { db, run, episode, leaveOut } = item;
    if (!isFailure(episode.outcome)) {
      leaveOut(episode.outcome === 'success' ? 'succeeded' : 'unscored');
      return;
    }
    const start = startOf(item);
    if (!start) return;
    const steps = listSteps(db, episode.id);
    for await (const row of rowsOfFailure({ item, form: formOf(run), start, steps }))
      if (typeof row === 'string') leaveOut(row);
      else yield row;
  });
}
