/** What a design of agent declares. The rest of the workbench reads these fields, and never an agent's name. */
import type { SettingTable } from '../base/setting';
import type { Answer } from '../models/call';
import type { Ask } from '../models/client';
import type { Endpoint } from '../models/endpoint';
import type { Command } from '../sim/actions/command';
import type { Repair } from '../sim/repairs';
import type { Observation } from '../sim/world/observation';
import type { Decision, Turn } from './agent';
import type { Intervention, Truth } from './intervention/intervention';
import type { OwnProbes } from './own/own-probes';
import type { ProbeName } from './probe-names';
import type { Replace } from './probes';
import type { Template } from './template';

/** The settings that designs share, as they are stored. A design adds its own. */
export interface SharedOptions {
  /** Whether an answer stored for the same request is used in place of a call. */
  readonly cache?: boolean;
  /** How many of the latest steps a prompt holds. Null for all of them. */
  readonly historyWindow?: number | null;
  /** The variant of the paper's ablations. */
  readonly preset?: string;
}

/** An agent as a run freezes it: all that it plays with but the keys. */
export interface AgentSpec<Options extends SharedOptions = SharedOptions> {
  /** Its design's name. */
  readonly agent: string;
  readonly options: Options;
  /** For each role that is in use, in the design's order. */
  readonly endpoints: Readonly<Record<string, Endpoint>>;
  readonly templates: Readonly<Record<string, Template>>;
  readonly own?: OwnProbes | undefined;
}

/** A job that a model does for the agent. It has its own prompt, and may have its own endpoint. */
export interface Role<Options extends SharedOptions = SharedOptions> {
  /** Its built-in prompts by version. The last is the default, and a released one is never edited. */
  readonly prompts: Readonly<Record<string, string>>;
  /** What each `{{variable}}` of its prompt holds. */
  readonly variables: Readonly<Record<string, string>>;
  /** The role is used only while a setting has this value. */
  readonly usedWith?: { readonly setting: string; readonly value: string };
  /** What is wrong with a prompt under these options, besides its variables' names. */
  promptFaults?(template: Template, options: Options): string[];
  getsPictures?(options: Options): boolean;
}

/** Chooses the actions. It keeps nothing between turns, so one serves many episodes at once. */
export type Player = (
  turn: Turn,
  truth: Truth,
  intervention: Intervention,
) => Decision | Promise<Decision>;

/** What a dry run's stand-in for the model is to answer. */
export interface Cue {
  readonly role: string;
  readonly command: Command;
  readonly observation: Observation;
}

/** What was done at a step, for a design to write as a role's reply. */
export interface Demonstration extends Cue {
  /** Absent where nobody wrote one. */
  readonly thought?: string | undefined;
  readonly summary?: string | undefined;
  readonly targetRoom?: string | null;
}

export interface Implementation<Options extends SharedOptions = SharedOptions> {
  /** `models` has one for each role. `replace` puts the user's own probes in. */
  createPlayer(
    spec: AgentSpec<Options>,
    models: Readonly<Record<string, Ask>>,
    replace: Replace,
  ): Player;
  /** A reply of the usual length, from which tokens and cost are estimated. A design with roles needs it. */
  placeholderAnswer?(cue: Cue, options: Options): Answer;
  /** The reply that its player reads as this, with no word added. Training data in its form needs it. */
  writeAnswer?(demonstration: Demonstration, options: Options): Answer;
}

/** `replaces` puts the truth in the place of the agent's own answer. `adds` gives it an input that it otherwise lacks. */
export type RepairEffects = Readonly<Partial<Record<Repair, 'replaces' | 'adds'>>>;

export interface Design<Options extends SharedOptions = SharedOptions> {
  readonly description: string;
  /** The same seed gives the same actions, so one rerun tells all. */
  readonly isDeterministic: boolean;
  /** Its steps cost tokens. It takes the endpoint, request and spending settings. */
  readonly isPaid: boolean;
  /** It reads the goal, so its scores are a ceiling and not a result. */
  readonly isPrivileged?: boolean;
  /** Each request is the last one with messages added. */
  readonly isConversation?: boolean;
  /** For a design that the workbench does not play: where its actions come from, and who to say played. */
  readonly outside?: { readonly through: 'window' | 'protocol'; readonly who: string };
  readonly settings?: SettingTable;
  /** In the order in which they are asked. The last chooses the action. */
  readonly roles?: Readonly<Record<string, Role<Options>>>;
  /** Whether it asks for pictures from the agent's eye, which take a browser to draw. */
  needsCamera?(options: Options): boolean;
  /** Present if a user's code can take a probe's place. It gives the reason where that one cannot. */
  whyNotReplaceable?(probe: ProbeName, options: Options): string | null;
  /** The repairs that reach this agent. Without it, its failures are not attributed. */
  repairs?(spec: AgentSpec<Options>): RepairEffects;
  /** A dynamic import, so that listing the designs does not load the simulator or the model client. */
  load?(): Promise<Implementation<Options>>;
}

/** A role's endpoint, template or model. A spec has each for every role that its options use. */
export function ofRole<Value>(values: Readonly<Record<string, Value>>, role: string): Value {
  const value = values[role];
  if (value === undefined) throw new Error(`The agent has nothing for its ${role} role.`);
  return value;
}
