/** A run as a JSON log of Inspect, version 2. An episode is a sample, and a repeat is an epoch. */
import { z } from 'zod';
import { formatShards } from '../../analysis/format';
import { isScored } from '../../analysis/outcome';
import { wellFormedJson } from '../../base/objects';
import { VERSION } from '../../host/installation';
import type { Message, ModelCall } from '../../models/call';
import { argumentsOf } from '../../models/tool-calls';
import type { RunRow } from '../../records/run';
import { formatCommand } from '../../sim/actions/command';
import { listCalls } from '../../store/calls';
import type { Connection } from '../../store/connection';
import { getEpisode } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { withStages, type Stages } from '../episodes/stages';
import type { ListedEpisode } from '../episodes/views';
import { setupOf } from '../execution/frozen';
import { runView } from '../runs/read';
import type { RunView } from '../runs/views';

const SCORER = 'success';
const ROLES = ['system', 'user', 'assistant', 'tool'];

function usageOf(calls: readonly ModelCall[]): object {
  const total = (part: keyof ModelCall['tokens']): number =>
    calls.reduce((sum, { tokens }) => sum + (tokens[part] ?? 0), 0);
  return {
    // Inspect counts cached tokens apart from the others.
    input_tokens: total('prompt') - total('cachedPrompt'),
    output_tokens: total('reply'),
    input_tokens_cache_read: total('cachedPrompt'),
    reasoning_tokens: total('reasoning'),
    total_tokens: total('total'),
  };
}

function modelName({ parameters: { model } }: ModelCall, run: RunView): string {
  return typeof model === 'string' ? model : (run.model ?? run.agent);
}

function messageOf({ role, content, toolCalls, toolCallId }: Message): object {
  return {
    role: ROLES.includes(role) ? role : 'user',
    content,
    tool_call_id: toolCallId,
    tool_calls: toolCalls?.map((call) => {
      const given = argumentsOf(call);
      const error = !given && { parse_error: `These are no JSON object: ${call.arguments}` };
      return { id: call.id, function: call.name, arguments: given ?? {}, ...error };
    }),
  };
}

const toolsSchema = z
  .array(z.object({ function: z.looseObject({}) }).transform((tool) => tool.function))
  .catch([]);

/** No time is kept for a step, so every event bears the run's. */
function modelEvent(call: ModelCall, run: RunView, step: number): object {
  const model = modelName(call, run);
  const tools = toolsSchema.parse(call.parameters.tools);
  const choices =
    call.reply === null && !call.toolCalls
      ? []
      : [
          {
            message: messageOf({
              role: 'assistant',
              content: call.reply ?? '',
              toolCalls: call.toolCalls,
            }),
            stop_reason:
              call.finishReason === 'length'
                ? 'max_tokens'
                : call.toolCalls
                  ? 'tool_calls'
                  : 'stop',
          },
        ];
  return {
    event: 'model',
    timestamp: run.createdAt,
    model,
    role: call.probe,
    metadata: { step, attempt: call.attempt },
    input: call.messages.map(messageOf),
    tools,
    tool_choice: tools.length > 0 ? 'auto' : 'none',
    config: {},
    output: { model, choices, usage: call.tokens.total === null ? null : usageOf([call]) },
    error: call.error,
  };
}

function sampleOf(db: Connection, run: RunView, episode: ListedEpisode): object {
  const {
    id,
    task,
    repeat,
    instruction,
    outcome,
    error,
    tier,
    scenario,
    apartment,
    labels,
    blocker,
    suggestions,
    cause,
    goalShare,
  } = episode;
  const steps = listSteps(db, id);
  const calls = Array.from({ length: steps.length + 1 }, (_, place) =>
    listCalls(db, id, place + 1),
  );
  const events = calls.flatMap((own, place) => {
    const step = steps[place];
    const data = step && {
      step: step.index,
      action: step.action,
      target: step.target,
      reason: step.reason,
      met: step.met,
    };
    return [
      ...own.map((call) => modelEvent(call, run, place + 1)),
      ...(data ? [{ event: 'info', timestamp: run.createdAt, source: 'prism', data }] : []),
    ];
  });
  const byModel = [
    ...Map.groupBy(
      calls.flat().filter(({ tokens }) => tokens.total !== null),
      (call) => modelName(call, run),
    ),
  ];
  return {
    id: task,
    epoch: repeat + 1,
    uuid: id,
    input: instruction,
    target: setupOf(db, getEpisode(db, id)).goal.map(({ text }) => text),
    messages: [
      { role: 'user', content: instruction },
      ...steps.flatMap((step) => [
        {
          role: 'assistant',
          content: [step.summary, step.thought, formatCommand(step)].filter(Boolean).join('\n\n'),
        },
        {
          role: 'user',
          content: step.reason ? `Refused (${step.reason}): ${step.message}` : step.message,
        },
      ]),
    ],
    scores: isScored(outcome)
      ? {
          [SCORER]: {
            value: outcome === 'success' ? 'C' : 'I',
            explanation: outcome,
            metadata: { goalShare },
          },
        }
      : null,
    metadata: {
      tier,
      scenario,
      ...(episode.family && { family: episode.family, level: episode.level, pair: episode.pair }),
      apartment,
      outcome,
      steps: steps.length,
      tokens: episode.tokens,
      labels,
      blocker,
      suggestions,
      cause,
    },
    events,
    model_usage: Object.fromEntries(byModel.map(([model, own]) => [model, usageOf(own)])),
    error: outcome === 'error' ? { message: error ?? '', traceback: '', traceback_ansi: '' } : null,
  };
}

export function* inspectLog(db: Connection, row: RunRow, stages: Stages): Generator<string> {
  const run = runView(db, row);
  const episodes = withStages(db, row, stages);
  const ids = [...new Set(episodes.map(({ task }) => task))];
  const { overall } = run.report;
  const metrics = Object.entries({
    accuracy: overall.sr,
    steps: overall.steps,
    tokens: overall.tc,
  }).flatMap(([name, value]) => (value === null ? [] : [[name, { name, value }] as const]));
  const heading = {
    version: 2,
    status: { finished: 'success', running: 'started', unfinished: 'cancelled' }[run.status],
    eval: {
      eval_id: run.id,
      run_id: run.id,
      task_id: run.id,
      created: run.createdAt,
      task: 'prism',
      task_display_name: run.shards ? `${run.name} (${formatShards(run.shards)})` : run.name,
      dataset: { name: 'prism', samples: ids.length, sample_ids: ids },
      model: run.model ?? run.agent,
      config: { epochs: Math.max(1, ...new Set(episodes.map(({ repeat }) => repeat + 1))) },
      packages: { 'prism-workbench': VERSION },
      metadata: {
        ...run.manifest,
        privileged: run.privileged,
        shards: run.shards,
        warnings: run.warnings,
      },
    },
    plan: { name: run.agent, steps: [] },
    results: {
      total_samples: episodes.length,
      completed_samples: overall.episodes,
      scores: [
        {
          name: SCORER,
          scorer: SCORER,
          scored_samples: overall.episodes,
          metrics: Object.fromEntries(metrics),
        },
      ],
    },
    stats: { started_at: run.createdAt, completed_at: run.createdAt },
  };
  yield `${wellFormedJson(heading).slice(0, -1)},"samples":[`;
  for (const [index, episode] of episodes.entries())
    yield `${index > 0 ? ',' : ''}\n${wellFormedJson(sampleOf(db, run, episode))}`;
  yield '\n]}\n';
}
