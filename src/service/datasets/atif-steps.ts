/** An episode's steps as those of a trajectory: each prompt's new messages, each reply, and each action with its result. */
import { keptReply } from '../../agents/conversation/round';
import { describePercept, messagesAfter } from '../../agents/fields';
import { PROBE_NAMES } from '../../agents/probe-names';
import { designOf, isCostly } from '../../agents/registry';
import type { Message, ModelCall } from '../../models/call';
import { argumentsOf } from '../../models/tool-calls';
import { specOf } from '../../records/run';
import type { Snapshot, StoredStep } from '../../records/step';
import { formatCommand } from '../../sim/actions/command';
import { applyPatch, type WorldState } from '../../sim/world/state';
import { listCalls } from '../../store/calls';
import { ownerOf } from '../../store/forks';
import { getEpisode, getRun } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { setupOf } from '../execution/frozen';
import type { Item } from './source';

interface Result {
  readonly source_call_id: string | undefined;
  content: string;
}

interface AtifToolCall {
  readonly tool_call_id: string;
  readonly function_name: string;
  readonly arguments: object;
}

export interface AtifStep {
  readonly source: 'system' | 'user' | 'agent';
  readonly message: string | readonly object[];
  readonly model_name?: string | undefined;
  readonly reasoning_content?: string | undefined;
  readonly tool_calls?: readonly AtifToolCall[] | undefined;
  readonly observation?: { readonly results: Result[] };
  readonly metrics?: Readonly<Record<Metric, number | undefined>>;
  readonly llm_call_count?: number | undefined;
  readonly is_copied_context?: true;
  readonly extra?: object;
}

export type Metric = 'prompt_tokens' | 'completion_tokens' | 'cached_tokens' | 'cost_usd';

/** Gives the content part that stands for a data URL, or nothing if the picture is left out. */
export type PictureKeeper = (dataUrl: string) => object | undefined;

function viewOf({ room, visible, near }: Snapshot, { objects, holding }: WorldState): string {
  const shown = visible.map((id) => ({ id, near: near.includes(id), state: objects[id] ?? {} }));
  return `Room: ${room}. Holding: ${holding ?? 'nothing'}.\n${describePercept(shown)}`;
}

/** A conversation repeats all that came before, and a role its system message. Only the rest is new. */
function newMessages({ messages }: ModelCall, previous: ModelCall | undefined): readonly Message[] {
  if (!previous) return messages;
  const lastReply = messages.findLastIndex(({ role }) => role === 'assistant');
  return messages.filter(({ role, content }, place) =>
    role === 'system' ? previous.messages[place]?.content !== content : place > lastReply,
  );
}

function promptStep(
  { role, content }: Message,
  picture: object | undefined,
  extra: object,
): AtifStep {
  const message = picture ? [picture, { type: 'text', text: content }] : content;
  // An example in an outside agent's prompt, which the agent did not write in this episode.
  if (role === 'assistant') return { source: 'agent', message, is_copied_context: true, extra };
  return { source: role === 'system' ? role : 'user', message, extra };
}

function replyStep(call: ModelCall, step: number): AtifStep {
  const { probe, reply, reasoning, tokens, cost, parameters, latencyMs, finishReason, cached } =
    call;
  return {
    source: 'agent',
    message: reply ?? '',
    model_name: typeof parameters.model === 'string' ? parameters.model : undefined,
    reasoning_content: reasoning ?? undefined,
    llm_call_count: 1,
    metrics: {
      prompt_tokens: tokens.prompt ?? undefined,
      completion_tokens: tokens.reply ?? undefined,
      cached_tokens: tokens.cachedPrompt,
      cost_usd: cost ?? undefined,
    },
    extra: { step, role: probe, latency_ms: latencyMs, finish_reason: finishReason, cached },
  };
}

/** The model's own tool calls, or else the action as one. An unreadable reply has none. */
function toolCallsOf({ index, action, target, agentState }: StoredStep): AtifToolCall[] {
  const own = keptReply(agentState)?.toolCalls?.map((call) => ({
    tool_call_id: call.id,
    function_name: call.name,
    arguments: argumentsOf(call) ?? {},
  }));
  if (own || !action) return own ?? [];
  return [
    {
      tool_call_id: `step_${index}`,
      function_name: action,
      arguments: target === null ? {} : { target },
    },
  ];
}

function withAction(reply: AtifStep, step: StoredStep, view: string | false): AtifStep {
  const { index, reason, message, met, summary, targetRoom, tokens } = step;
  const calls = toolCallsOf(step);
  const content = [
    reason ? `Refused (${reason}): ${message}` : message,
    ...messagesAfter(step),
    view,
  ]
    .filter(Boolean)
    .join('\n');
  return {
    ...reply,
    tool_calls: calls.length > 0 ? calls : undefined,
    observation: { results: [{ source_call_id: calls[0]?.tool_call_id, content }] },
    extra: {
      ...reply.extra,
      step: index,
      refusal: reason,
      met,
      summary,
      target_room: targetRoom,
      tokens,
    },
  };
}

/** Otherwise the action was forced, or chosen by rules from what a model had said. */
function choseAction(calls: readonly ModelCall[]): boolean {
  const earlier: readonly string[] = PROBE_NAMES.slice(0, -1);
  return !earlier.includes(calls.at(-1)?.probe ?? PROBE_NAMES[0]);
}

/** A tool's message is the result of the last action, as the model was told it. False if it answers no call of that. */
function takeAsResult(last: AtifStep | undefined, { toolCallId, content }: Message): boolean {
  const results = last?.observation?.results;
  if (!results || !last.tool_calls?.some((call) => call.tool_call_id === toolCallId)) return false;
  const known = results.find((result) => result.source_call_id === toolCallId);
  if (known) known.content = content;
  else results.push({ source_call_id: toolCallId, content });
  return true;
}

/** `tools` are those that the requests offered. A failed attempt at a call is no step. */
export async function atifSteps(
  { db, episode, pause }: Item,
  keepPicture: PictureKeeper,
): Promise<{ steps: AtifStep[]; tools: unknown }> {
  const row = getEpisode(db, episode.id);
  const { start } = setupOf(db, row);
  const played = listSteps(db, row.id);
  const callsAt = (step: number): ModelCall[] =>
    listCalls(db, ownerOf(db, row, step).id, step).filter(({ error }) => error === null);
  const hasPrompt = (calls: readonly ModelCall[]): boolean =>
    calls.some(({ messages }) => messages.length > 0);
  const isRuleBased = (step: number): boolean => {
    const spec = specOf(getRun(db, ownerOf(db, row, step).run));
    return !isCostly(spec) && !designOf(spec).outside;
  };

  const steps: AtifStep[] = [];
  const previous = new Map<string, ModelCall>();
  let [state, calls] = [start.state, callsAt(1)];
  if (!hasPrompt(calls))
    steps.push({ source: 'user', message: `${episode.instruction}\n\n${viewOf(start, state)}` });
  // The step after the last may have had calls answered before the episode stopped.
  for (let index = 1; index <= played.length + 1; index++) {
    await pause();
    for (const call of calls) {
      for (const message of newMessages(call, previous.get(call.probe))) {
        if (takeAsResult(steps.at(-1), message)) continue;
        const image = message === call.messages.at(-1) ? call.image : null;
        const picture = image === null ? undefined : keepPicture(image);
        steps.push(promptStep(message, picture, { step: index, role: call.probe }));
      }
      steps.push(replyStep(call, index));
      previous.set(call.probe, call);
    }
    const step = played[index - 1];
    if (!step) break;
    const reply = (choseAction(calls) ? steps.pop() : undefined) ?? {
      source: 'agent',
      message: [step.summary, step.thought, formatCommand(step)].filter(Boolean).join('\n\n'),
      llm_call_count: isRuleBased(index) ? 0 : undefined,
    };
    [state, calls] = [applyPatch(state, step.patch), callsAt(index + 1)];
    // A prompt shows the view in the agent's own words.
    steps.push(withAction(reply, step, !hasPrompt(calls) && viewOf(step, state)));
  }
  return { steps, tools: [...previous.values()].at(-1)?.parameters.tools };
}
