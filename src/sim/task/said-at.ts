import type { Task } from './task';

/** The step after which the agent has been told a rule's text: 0 if the instruction has it. */
export function saidAt({ instruction, events = [] }: Task, text: string): number {
  if (instruction.includes(text)) return 0;
  return events.find(({ at, say }) => at && say?.includes(text))?.at ?? 0;
}
