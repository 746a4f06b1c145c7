import type { Decision } from '../../agents/agent';
import { readActionLine } from '../../agents/react/action-line';
import { textAnswer } from '../../models/call';
import { readCommand } from '../../sim/actions/command';

/** An action as Python sent it: a protocol's `step`, with any notes, or a model's whole `reply`. */
export type SentAction = Readonly<Record<string, unknown>>;

/** A reply is read as the `react` design reads it. `problem` says why it gave no action. */
export function readAction({
  action,
  target,
  reply,
}: SentAction): Decision & { readonly problem?: string } {
  if (action !== undefined || typeof reply !== 'string') return readCommand(action, target);
  const { command, thought, problem } = readActionLine(textAnswer(reply));
  return { ...command, thought, ...(problem && { problem }) };
}
