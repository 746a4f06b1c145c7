import { Argument, InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../base/errors';
import { plural } from '../../base/format';
import type { VerdictRequest } from '../../service/tasks/requests';
import type { QueueEntry } from '../../service/tasks/views';
import { withService } from '../context';
import { table } from '../output';
import { requireNewFile, writeTaskFile } from '../task-file';

function yesOrNo(text: string): boolean {
  if (text !== 'yes' && text !== 'no') throw new InvalidArgumentError('Expected yes or no.');
  return text === 'yes';
}

function latestVerdict({ verdicts }: QueueEntry): string {
  const verdict = verdicts.at(-1);
  if (!verdict) return '';
  const failed = (['executable', 'clear', 'reachable'] as const).filter(
    (check) => verdict[check] === false,
  );
  return [verdict.author, ...failed.map((check) => `not ${check}`), verdict.note]
    .filter(Boolean)
    .join(', ');
}

/** The task of this id in a file, proved where it stands so that a fault names its line. */
async function revisionIn(file: string, id: string): Promise<unknown> {
  const [{ readTasks }, { proveTask }] = await Promise.all([
    import('../../authoring/read-tasks'),
    import('../../authoring/prove-task'),
  ]);
  const { sources, problems } = readTasks(file);
  const source = sources.find(({ task }) => task.id === id);
  if (!source) throw new InputError(problems.join('\n') || `${file}: It holds no task "${id}".`);
  const { task, apartment } = proveTask(source);
  return { ...task, apartment };
}

export function addQueueCommands(tasks: Command): void {
  const queue = tasks.command('queue').description("keep a person's verdicts on tasks");

  queue
    .command('add')
    .description('put proved tasks in the queue')
    .argument('<tasks>', 'a task file or folder, or any other selection')
    .action((selection: string, _: unknown, command: Command) =>
      withService(command, { create: true }, async ({ api, answer }) => {
        const result = await api.queue.add({ tasks: selection });
        answer(
          result,
          () => `${plural(result.added, 'task')} added, and ${result.unchanged} there already.`,
        );
      }),
    );

  queue
    .command('list')
    .description('list the queue')
    .action((_: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const entries = await api.queue.list();
        answer(entries, () =>
          table(entries, [
            { title: 'Task', value: ({ task }) => task.id, width: 24 },
            { title: 'Status', value: ({ status }) => status },
            { title: 'Instruction', value: ({ task }) => task.instruction, width: 70 },
            { title: 'Latest verdict', value: latestVerdict, width: 50 },
          ]),
        );
      }),
    );

  queue
    .command('judge')
    .description('store your verdict on a task; to accept it is to say yes to all three checks')
    .argument('<task>', "the task's id")
    .addArgument(new Argument('<decision>').choices(['accept', 'revise', 'discard']))
    .option('--executable <yes|no>', 'it can be done within the step limit', yesOrNo)
    .option('--clear <yes|no>', 'its instruction is clear, for its tier', yesOrNo)
    .option('--reachable <yes|no>', 'its objects can be reached', yesOrNo)
    .option('--revision <file>', 'with revise: a file that holds the corrected task')
    .option('--note <text>', 'why')
    .option('--author <name>', 'whose verdict it is (default: your user name)')
    .action(
      (
        task: string,
        decision: VerdictRequest['decision'],
        options: Partial<VerdictRequest> & { revision?: string },
        command: Command,
      ) =>
        withService(command, { create: false }, async ({ api, answer }) => {
          const revision =
            options.revision === undefined ? undefined : await revisionIn(options.revision, task);
          const entry = await api.queue.judge({ ...options, task, decision, revision });
          answer(entry, () => `${task} is now ${entry.status}, in version ${entry.version}.`);
        }),
    );

  queue
    .command('export')
    .description('write the accepted tasks to a task file')
    .requiredOption('--out <file>', 'a new task file')
    .action(({ out }: { out: string }, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        requireNewFile(out);
        const accepted = (await api.queue.list())
          .filter(({ status }) => status === 'accepted')
          .map(({ task }) => task);
        if (accepted.length === 0) throw new InputError('No task in the queue has been accepted.');
        writeTaskFile(out, accepted);
        answer(accepted, () => `${plural(accepted.length, 'task')} written to ${out}.`);
      }),
    );
}
