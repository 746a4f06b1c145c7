/** One round of a conversation: an observation and its reply. It is stored with the step, so a resumed or forked episode sends the same messages. */
import { z } from 'zod';
import { memo } from '../../base/memo';
import { withoutPassBack, type Message } from '../../models/call';
import { messageSchema } from '../../models/tool-calls';
import type { PastStep } from '../agent';

const roundSchema = z.object({
  agent: z.string(),
  model: z.string(),
  profile: z.string().optional(),
  /** The text that the model was sent at this step. */
  observation: z.string(),
  reply: messageSchema,
  /** Why the reply gave no action. The model is told with the next observation. */
  problem: z.string().optional(),
});

export interface Round extends Omit<z.output<typeof roundSchema>, 'reply'> {
  readonly reply: Message;
}

export type Speaker = Pick<Round, 'agent' | 'model' | 'profile'>;

const storedRound = memo((step: PastStep) => roundSchema.safeParse(step.agentState).data);

/** The reply as the conversation goes on from it. Nothing for the state of an agent that holds none. */
export function keptReply(agentState: unknown): Message | undefined {
  return roundSchema.safeParse(agentState).data?.reply;
}

/** Nothing for a step that was forced, or that another design took. Signatures go back only to their model, at the same kind of server. */
export function roundAt(step: PastStep, { agent, model, profile }: Speaker): Round | undefined {
  const round = storedRound(step);
  if (round?.agent !== agent) return undefined;
  return round.model === model && round.profile === profile
    ? round
    : { ...round, reply: withoutPassBack(round.reply) };
}
