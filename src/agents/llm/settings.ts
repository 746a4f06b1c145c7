import type { ProbeName } from '../../models/call';
import type { Endpoint } from '../../models/endpoint';
import { actionGuide } from './fields';
import type { Preset } from './presets';
import memory from './prompts/memory.txt?raw';
import perception from './prompts/perception.txt?raw';
import planning from './prompts/planning.txt?raw';
import { parseTemplate, type Template } from './template';

/** Perception has a model only in the `vlm` preset. */
export type ByProbe<Value> = Readonly<
  Record<'memory' | 'planning', Value> & { perception?: Value }
>;

/** All that the `llm` agent runs with but the keys. A run freezes it, and resumes with the same. */
export interface LlmSettings {
  readonly preset: Preset;
  /** How many of the latest actions Memory is shown. */
  readonly historyWindow: number;
  /** Whether an answer stored for the same request is used in place of a call. */
  readonly cache: boolean;
  readonly endpoints: ByProbe<Endpoint>;
  readonly templates: ByProbe<Template>;
}

/** The paper's Table 12. */
export const DEFAULT_WINDOW = 10;

export const DEFAULT_PROMPTS: Readonly<Record<ProbeName, string>> = {
  perception,
  memory,
  planning,
};

/** The actions' wording is written into it, so that a later edit of their table cannot change a resumed run. */
export function freezeTemplate(text: string): Template {
  return parseTemplate(text.replace(/\{\{\s*actions\s*\}\}/g, actionGuide));
}

export function mapProbes<From, To>(
  values: ByProbe<From>,
  change: (value: From, probe: ProbeName) => To,
): ByProbe<To> {
  return {
    ...(values.perception && { perception: change(values.perception, 'perception') }),
    memory: change(values.memory, 'memory'),
    planning: change(values.planning, 'planning'),
  };
}

export function listProbes<Value>({
  perception,
  memory,
  planning,
}: ByProbe<Value>): [ProbeName, Value][] {
  const others: [ProbeName, Value][] = [
    ['memory', memory],
    ['planning', planning],
  ];
  return perception ? [['perception', perception], ...others] : others;
}
