/** A model reads a failed episode and names its mode. It is not told what the detectors suggested. */
import { z } from 'zod';
import type { Answer } from '../../models/call';
import type { Endpoint } from '../../models/endpoint';
import { listSchema, replySchema, textSchema } from '../../models/json-question';
import { readReply } from '../../models/reply/json-reply';
import type { Question } from '../../models/request';
import { briefCommand, type Command } from '../../sim/actions/command';

export interface CaseFile {
  readonly instruction: string;
  readonly modes: readonly { readonly id: string; readonly definition: string }[];
  /** What the goal lacked at the end. */
  readonly unmet: readonly string[];
  readonly steps: readonly (Command & {
    readonly index: number;
    readonly reason: string | null;
    readonly room: string;
    readonly summary: string | null;
    readonly thought?: string;
    /** What was said to the agent after the step. */
    readonly messages?: readonly string[] | undefined;
  })[];
}

export interface ModelOpinion {
  readonly mode: string;
  readonly step: number | null;
  readonly citations: readonly { readonly step: number; readonly text: string }[];
}

const MOST_CITATIONS = 5;
const LONGEST = { summary: 300, citation: 200 } as const;

const replyShape = z.object({
  evidence: z.array(z.object({ step: z.number(), observation: z.string() })).catch([]),
  mode: z.string(),
  onset: z.number().nullable().catch(null),
});

function transcript({ steps }: CaseFile): string {
  return steps
    .map((step, place) => {
      const { index, reason, room } = step;
      const summary = step.summary ?? step.thought ?? null;
      const isNew = summary !== null && summary !== steps[place - 1]?.summary;
      const line = `${index}. ${briefCommand(step)}: ${reason ? `refused, ${reason}` : 'ok'} (${room})`;
      const notes = isNew
        ? [`Its notes: ${JSON.stringify(summary.slice(0, LONGEST.summary))}`]
        : [];
      const told = (step.messages ?? []).map((text) => `It was told: ${JSON.stringify(text)}`);
      return [line, ...notes, ...told].join('\n   ').toWellFormed();
    })
    .join('\n');
}

export function opinionQuestion(file: CaseFile, endpoint: Endpoint): Question {
  const { instruction, modes, unmet, steps } = file;
  const aStep = { type: 'integer', enum: steps.map(({ index }) => index) };
  const citation = replySchema({
    step: aStep,
    observation: textSchema(endpoint, LONGEST.citation),
  });
  const system = [
    'A household robot failed its task. Say which of these failure modes fits best:',
    ...modes.map(({ id, definition }) => `${id}: ${definition}`),
    `Cite one to ${MOST_CITATIONS} steps that show it. The onset is the step at which the failure begins. Reply with JSON only:`,
    '{"evidence": [{"step": <number>, "observation": "<one sentence>"}], "mode": "<mode>", "onset": <number>}',
  ];
  return {
    role: 'opinion',
    messages: [
      { role: 'system', content: system.join('\n') },
      {
        role: 'user',
        content: `Task: ${instruction}\n\nSteps:\n${transcript(file)}\n\nAt the end:\n${unmet.join('\n')}`,
      },
    ],
    schema: replySchema({
      evidence: { ...listSchema(endpoint, citation, MOST_CITATIONS), minItems: 1 },
      mode: { type: 'string', enum: modes.map(({ id }) => id) },
      onset: aStep,
    }),
    canRead: (answer) => readReply(answer, replyShape) !== undefined,
  };
}

/** The opinion, or why it is none. */
export function readOpinion(answer: Answer, { modes, steps }: CaseFile): ModelOpinion | string {
  const reply = readReply(answer, replyShape);
  if (!reply) return 'Its reply could not be read.';
  const { evidence, mode, onset } = reply;
  if (!modes.some(({ id }) => id === mode))
    return `It named "${mode.slice(0, 60).toWellFormed()}", which is no mode.`;
  if (evidence.length === 0) return 'It cited no step.';
  const step = mode === 'none' ? null : onset;
  const madeUp = [...evidence.map((each) => each.step), step].find(
    (cited) => cited !== null && !steps.some(({ index }) => index === cited),
  );
  if (madeUp != null) return `It cited step ${madeUp}, which the episode does not have.`;
  const citations = evidence
    .slice(0, MOST_CITATIONS)
    .map((each) => ({ step: each.step, text: each.observation.slice(0, 1000).toWellFormed() }));
  return { mode, step, citations };
}
