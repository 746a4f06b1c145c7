import { finished } from 'node:stream/promises';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { InputError, messageOf } from '../../base/errors';
import { AgentPort } from '../../service/protocol/agent-port';
import { joinableRun, requireOtherRun } from '../../service/protocol/entry';
import { listTasks, type ListedTask } from '../../service/protocol/tasks';
import { failuresIn, type Selection } from '../../service/tasks/select';
import type { Workspace } from '../../service/workspace/workspace';
import { warn } from '../output';
import { AssistantSession, type McpOptions } from './assistant-session';
import { createToolServer } from './tools';

function checkSelection(workspace: Workspace, selection: Selection): ListedTask[] {
  try {
    return listTasks(workspace, selection);
  } catch (error) {
    throw new InputError(messageOf(error), 'tasks');
  }
}

/** Until the assistant closes its pipe, or `interrupted` settles. */
export async function serveMcp(
  workspace: Workspace,
  options: McpOptions,
  interrupted: Promise<void>,
): Promise<void> {
  const { name, run } = joinableRun(workspace.db, options.name);
  const hasChallenges = checkSelection(workspace, options).some(({ tier }) => tier === 'challenge');
  requireOtherRun(run, failuresIn(workspace, options));
  const port = new AgentPort(workspace, { run: name });
  const session = new AssistantSession(workspace, port, { ...options, name });
  const server = serveStdio(() => createToolServer(session, hasChallenges), {
    onerror: ({ message }) => warn(`prism: ${message}`),
  });
  try {
    await Promise.race([interrupted, finished(process.stdin)]);
  } finally {
    await server.close();
    port.close('pause');
  }
}
