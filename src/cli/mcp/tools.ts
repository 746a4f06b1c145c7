/** The benchmark as MCP tools. */
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import pLimit from 'p-limit';
import { z } from 'zod';
import { CHALLENGE_BRIEFING } from '../../agents/challenge-template';
import { actionGuide } from '../../agents/fields';
import { mapValues } from '../../base/objects';
import { VERSION } from '../../host/installation';
import type { Reply } from '../../service/protocol/messages';
import type { Sight } from '../../service/protocol/sight';
import type { ListedTask } from '../../service/protocol/tasks';
import { DEFAULT_LIMITS } from '../../sim/rules';
import { isChallenge } from '../../sim/world/observation';
import type { AssistantSession } from './assistant-session';

const USUAL_ENDING = `ends by itself as soon as its instruction is fulfilled, or fails after ${DEFAULT_LIMITS.maxSteps} steps.`;

const CHALLENGE_ENDING = [
  'A challenge task, whose observation has "questionsLeft", does not end by itself when it is fulfilled.',
  CHALLENGE_BRIEFING,
  'Each message comes once, in "messages". "step" counts the steps taken, and "stepsLeft" those that remain.',
].join(' ');

function instructionsFor(hasChallenges: boolean): string {
  return [
    'You control a household robot in a simulated apartment.',
    'Call start_task, then call act until its reply says "done": true.',
    'Then start the next task, until none is left.',
    hasChallenges ? `${CHALLENGE_ENDING} Any other task ${USUAL_ENDING}` : `A task ${USUAL_ENDING}`,
    'Every attempt counts.',
  ].join(' ');
}

function describeAct(hasChallenges: boolean): string {
  const guide = actionGuide(hasChallenges);
  return [
    'Take one action, which uses one step even if it is refused.',
    `An object's id must come from "visible", and the object must be "near" before it is handled.`,
    `The actions, with their targets:\n${guide}${hasChallenges ? '\nThe last three are for challenge tasks alone.' : ''}`,
  ].join(' ');
}

/** A challenge task's instruction may fill pages, and is given when the task starts. */
function briefly(task: ListedTask): object {
  return task.family ? { ...task, instruction: undefined } : task;
}

const READ_ONLY = { readOnlyHint: true, openWorldHint: false };
const SIMULATED = { destructiveHint: false, openWorldHint: false };

/** Its schema has one type, since some clients refuse a list of them. A number or a null is taken all the same. */
function optionalText(description: string): z.ZodOptional<z.ZodUnknown> {
  return z.unknown().meta({ type: 'string', description }).optional();
}

/** Some clients send every parameter as text. */
function given(value: unknown): unknown {
  const isNone =
    value === null || (typeof value === 'string' && /^(null|none|undefined)?$/i.test(value.trim()));
  return isNone ? undefined : value;
}

function resultOf(reply: Reply): CallToolResult {
  const { observation } = reply as Partial<Sight>;
  const [, mimeType, data] = /^data:(.+?);base64,(.+)$/.exec(observation?.image ?? '') ?? [];
  // These never change, and at every step they would crowd the assistant's context.
  const unchanging = observation &&
    'done' in reply && {
      inventory: undefined,
      ...(isChallenge(observation) && { instruction: undefined }),
    };
  const text = JSON.stringify({
    ...reply,
    observation: observation && { ...observation, ...unchanging, image: undefined },
  });
  return {
    content: [
      { type: 'text', text },
      ...(mimeType && data ? [{ type: 'image' as const, mimeType, data }] : []),
    ],
  };
}

export function createToolServer(session: AssistantSession, hasChallenges: boolean): McpServer {
  const instructions = instructionsFor(hasChallenges);
  const server = new McpServer({ name: 'prism-workbench', version: VERSION }, { instructions });
  // An assistant may send several calls at once, and means them in order.
  const queue = pLimit(1);
  const inTurn = (work: () => Promise<Reply>): Promise<CallToolResult> =>
    queue(work).then(resultOf);

  server.registerTool(
    'list_tasks',
    { description: 'List the tasks, and whether each has been scored.', annotations: READ_ONLY },
    () => inTurn(async () => ({ tasks: (await session.tasks()).map(briefly) })),
  );
  server.registerTool(
    'start_task',
    {
      description: `Start a task, and get its instruction, what is in each room, and what you see. ${instructions}`,
      inputSchema: z.object({
        task: optionalText('A task id. By default, the next that has no score.'),
      }),
      annotations: SIMULATED,
    },
    ({ task }) => inTurn(() => session.start(z.string().optional().parse(given(task)))),
  );
  server.registerTool(
    'act',
    {
      description: describeAct(hasChallenges),
      inputSchema: z.object({
        // No enum: an invented action must use a step, as it does for every other agent.
        action: z.string(),
        target: optionalText(
          `An object id, ${hasChallenges ? 'a class, ' : ''}a room, metres or degrees. Leave it out if there is none.`,
        ),
        summary: optionalText('What you have done and learnt so far, and what remains.'),
        targetRoom: optionalText('The room that you are working towards.'),
      }),
      annotations: SIMULATED,
    },
    (step) =>
      inTurn(() =>
        session.send(
          'step',
          mapValues(step, (value, name) => (name === 'action' ? value : given(value))),
        ),
      ),
  );
  server.registerTool(
    'look',
    {
      description: 'Get the instruction and observation again. It uses no step.',
      annotations: READ_ONLY,
    },
    () => inTurn(() => session.send('observe')),
  );
  server.registerTool(
    'give_up',
    {
      description: 'End the task under way. It counts as a failure.',
      annotations: SIMULATED,
    },
    () => inTurn(() => session.send('close', { giveUp: true })),
  );
  server.registerTool(
    'score',
    {
      description: 'Get the success rate so far, and the number of tasks left.',
      annotations: READ_ONLY,
    },
    () => inTurn(() => session.score()),
  );
  return server;
}
