/** The new-run form's values, and how they become a request. */
import { AGENT_NAMES, type AgentName } from '../../agents/names';
import type { Api } from '../../service/contract';
import type { RunView } from '../../service/views';

export interface Draft {
  readonly agent: AgentName;
  readonly name: string;
  readonly tasks: string;
  readonly seed: string;
  readonly concurrency: string;
  readonly model: string;
  readonly baseUrl: string;
  readonly apiKeyEnv: string;
}

/** It offers the endpoint that was used last. */
export function firstDraft(runs: readonly RunView[]): Draft {
  const last = runs.find((run) => run.agent === 'llm')?.manifest;
  const kept = (key: string): string => String(last?.[key] ?? '');
  return {
    agent: AGENT_NAMES.find((name) => name === runs[0]?.agent) ?? 'symbolic',
    name: '',
    tasks: 'all',
    seed: '0',
    concurrency: '8',
    model: kept('model'),
    baseUrl: kept('baseUrl'),
    apiKeyEnv: kept('apiKeyEnv'),
  };
}

export function suggestedName({ agent, model }: Draft, runs: readonly RunView[]): string {
  const stem = (agent === 'llm' && model.trim().split('/').at(-1)) || agent;
  let number = 1;
  while (runs.some(({ name }) => name === `${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

export function requestOf(
  draft: Draft,
  runs: readonly RunView[],
): Parameters<Api['runs']['start']>[0] {
  const given = (text: string): string | undefined =>
    text.trim() === '' ? undefined : text.trim();
  const number = (text: string): number | undefined =>
    given(text) === undefined ? undefined : Number(text);
  return {
    agent: draft.agent,
    name: given(draft.name) ?? suggestedName(draft, runs),
    tasks: given(draft.tasks),
    seed: number(draft.seed),
    concurrency: number(draft.concurrency),
    ...(draft.agent === 'llm' && {
      model: given(draft.model),
      baseUrl: given(draft.baseUrl),
      apiKeyEnv: given(draft.apiKeyEnv),
    }),
  };
}
