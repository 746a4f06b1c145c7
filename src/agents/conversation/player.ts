/** Plays an episode as one conversation: each request is the last one, with its reply and the next observation added. */
import type { Answer, Message } from '../../models/call';
import type { Ask } from '../../models/client';
import type { Tool } from '../../models/tool-calls';
import type { Command } from '../../sim/actions/command';
import { isChallenge } from '../../sim/world/observation';
import type { Json, PastStep } from '../agent';
import { challengeTemplate } from '../challenge-template';
import { ofRole, type AgentSpec, type Player } from '../design';
import { describeResults, messagesAfter, observationFields } from '../fields';
import { reworded } from '../intervention/rewording';
import { trueSummary } from '../intervention/true-summary';
import { fill } from '../template';
import { roundAt, type Round, type Speaker } from './round';

export interface ParsedReply extends Pick<Round, 'reply' | 'problem'> {
  readonly command: Command;
  readonly thought: string;
}

/** How a design's model says what to do, and how it is answered. */
export interface ReplyStyle {
  tools?(isChallenge: boolean): readonly Tool[];
  read(answer: Answer, step: number): ParsedReply;
  /** The messages that bring an observation after a reply. By default it is the user's. */
  respond?(reply: Message, observation: string): Message[];
}

/** The results that the model has not been told: its own last action's, and those of any steps taken for it since. */
function untoldResults(steps: readonly PastStep[], last: Round | undefined): string | null {
  return steps.length === 0
    ? null
    : [describeResults(steps), last?.problem].filter(Boolean).join('\n');
}

/** A summary stays in the conversation, so only what it adds to the last one is sent. */
function newSentences(summary: string, previous: string | null | undefined): string | null {
  const added = summary.split(/(?<=\.) /).filter((sentence) => !previous?.includes(sentence));
  return added.length > 0 ? added.join(' ') : null;
}

export function conversationPlayer(spec: AgentSpec, ask: Ask, style: ReplyStyle): Player {
  const { model, profile } = ofRole(spec.endpoints, 'planning');
  const speaker: Speaker = { agent: spec.agent, model, profile };
  const window = spec.options.historyWindow ?? Infinity;
  const latest = <Item>(items: readonly Item[], count = window): Item[] =>
    items.slice(Math.max(0, items.length - count));
  const bring = (observation: string, after: Round | undefined): Message[] =>
    (after && style.respond?.(after.reply, observation)) ?? [
      { role: 'user', content: observation },
    ];

  return async (turn, truth, { command, repairs = [], wording, summary: edited }) => {
    if (command) return command;
    const { history, observation } = turn;
    const rounds = history.map((step) => roundAt(step, speaker));
    const lastOwn = rounds.findLastIndex(Boolean);
    const kept = latest(rounds.filter((round) => round !== undefined));

    const repaired = repairs.includes('memory')
      ? trueSummary(turn, observation.visible, truth)
      : null;
    const told = window < history.length ? null : history[lastOwn]?.summary;
    const explicit = repairs.includes('intent') ? truth.simulation.task.explicit : undefined;
    const written = ofRole(spec.templates, 'planning');
    const template = isChallenge(observation) ? challengeTemplate(written, 'planning') : written;
    const untold = latest(history.slice(Math.max(0, lastOwn)), window + 1);
    const prompt = fill(reworded(template, wording), {
      ...observationFields(observation, observation.visible),
      instruction: explicit ?? observation.instruction,
      result: untoldResults(untold, rounds[lastOwn]),
      ...(untold.length > 0 && { messages: untold.flatMap(messagesAfter).join('\n') || null }),
      summary: edited ?? (repaired && newSentences(repaired, told)),
    });
    const text = prompt.at(-1)?.content ?? '';
    const messages = [
      ...prompt.slice(0, -1),
      ...kept.flatMap((each, place) => [...bring(each.observation, kept[place - 1]), each.reply]),
      ...bring(text, kept.at(-1)),
    ];

    const read = (answer: Answer): ParsedReply => style.read(answer, observation.step + 1);
    const canRead = (answer: Answer): boolean => read(answer).command.action !== null;
    const tools = style.tools?.(isChallenge(observation));
    const answer = await ask({ role: 'planning', messages, tools, canRead }, turn);
    const { command: chosen, thought, ...said } = read(answer);
    const round: Round = { ...speaker, observation: text, ...said };
    return {
      ...chosen,
      summary: edited ?? repaired,
      // A model that reasons apart may write nothing before its action.
      thought: [thought, answer.reasoning?.trim()].find(Boolean),
      state: round as unknown as Json,
    };
  };
}
