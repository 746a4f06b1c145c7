import type { AgentPort } from '../../service/protocol/agent-port';
import { ProtocolError, type Reply, type Request } from '../../service/protocol/messages';
import { resultsOf } from '../../service/protocol/results';
import { listTasks, type ListedTask } from '../../service/protocol/tasks';
import type { Workspace } from '../../service/workspace/workspace';
import { warn } from '../output';

export interface McpOptions {
  readonly name: string;
  readonly tasks: string;
  readonly only?: string;
  readonly images: boolean;
}

/** What is wrong with a task is told in terms of its clauses, so only the user may read it. */
async function hidingTaskFaults<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ProtocolError && error.code === 'invalid_task')) throw error;
    warn(`prism: ${error.message}`);
    throw new Error(
      'The task is faulty. Ask the user to run "prism tasks check", and start another by its id.',
      { cause: error },
    );
  }
}

/** One assistant's progress through a selection of tasks. It can name no file, run or stored episode. */
export class AssistantSession {
  readonly #workspace: Workspace;
  readonly #port: AgentPort;
  readonly #options: McpOptions;

  constructor(workspace: Workspace, port: AgentPort, options: McpOptions) {
    this.#workspace = workspace;
    this.#port = port;
    this.#options = options;
  }

  tasks(): Promise<(ListedTask & { readonly scored: boolean })[]> {
    const { episodes } = resultsOf(this.#workspace.db, this.#options.name);
    const scored = new Set(episodes.filter((each) => each.scored).map(({ task }) => task));
    return hidingTaskFaults(() =>
      listTasks(this.#workspace, this.#options).map((task) => ({
        ...task,
        scored: scored.has(task.id),
      })),
    );
  }

  /** By default the first task that has no score. One that was interrupted goes on where it stopped. */
  async start(asked?: string): Promise<Reply> {
    // An assistant that has lost its place must not fail a task by accident.
    if (this.#port.isPlaying)
      throw new Error('A task is under way. Call look to see it, or give_up to end it.');
    const task = asked ?? (await this.tasks()).find(({ scored }) => !scored)?.id;
    if (task === undefined) return { finished: true, message: 'Every task has been played.' };
    const { tasks, only, images: image } = this.#options;
    const paused = resultsOf(this.#workspace.db, this.#options.name).episodes.find(
      (each) =>
        each.task === task &&
        (each.outcome === 'pending' || (each.outcome === 'cancelled' && each.steps > 0)),
    );
    const request: Request = paused
      ? { op: 'resume', episode: paused.id }
      : { op: 'reset', task, tasks, only };
    return { task, ...(await hidingTaskFaults(() => this.#port.answer({ ...request, image }))) };
  }

  async send(op: 'step' | 'observe' | 'close', fields: object = {}): Promise<Reply> {
    if (!this.#port.isPlaying) throw new Error('No task is under way. Call start_task.');
    return this.#port.answer({ ...fields, op });
  }

  async score(): Promise<Reply> {
    const tasks = await this.tasks();
    const { report, warnings } = resultsOf(this.#workspace.db, this.#options.name);
    const { episodes, successes, sr } = report.overall;
    const tasksLeft = tasks.filter(({ scored }) => !scored).length;
    return { episodes, successes, sr, tasksLeft, ...(warnings && { warnings }) };
  }
}
