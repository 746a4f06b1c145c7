import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { formatNumber, plural } from '../../base/format';
import type { TaskCheck } from '../../service/tasks/views';
import { ONLY_HELP, SELECTION_HELP } from '../arguments';
import { withService } from '../context';
import { EXIT } from '../failure';
import { table } from '../output';
import { addGenerateCommand } from './generate';
import { addQueueCommands } from './queue';

function checkText({ proved, problems, warnings }: TaskCheck): string {
  const longest = Math.max(0, ...proved.map(({ steps }) => steps));
  const plans = proved.length > 0 ? ` The longest plan has ${plural(longest, 'step')}.` : '';
  return [
    ...problems,
    ...warnings.map((warning) => `Warning: ${warning}`),
    `${plural(proved.length, 'task')} proved, ${plural(problems.length, 'fault')} found.${plans}`,
  ].join('\n');
}

export function addTaskCommands(program: Command): void {
  const tasks = program.command('tasks').description('list, check, generate and verify tasks');

  tasks
    .command('list')
    .description("list tasks, each with the solver's plan")
    .option('--tasks <selection>', SELECTION_HELP, 'all')
    .option('--only <selection>', ONLY_HELP)
    .action((options: { tasks: string; only?: string }, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const listed = await api.tasks.list(options);
        answer(listed, () =>
          table(listed, [
            { title: 'Task', value: (task) => task.id, width: 24 },
            { title: 'Tier', value: (task) => task.tier },
            {
              title: 'Plan',
              value: (task) => formatNumber(task.requiredActions?.length ?? null),
              align: 'right',
            },
            { title: 'Rooms', value: (task) => (task.crossRoom ? 'cross' : 'one') },
            { title: 'Instruction', value: (task) => task.instruction, width: 80 },
          ]),
        );
      }),
    );

  tasks
    .command('check')
    .description('prove that tasks make sense and can be solved')
    .argument('[file]', 'a task file or folder, or any other selection', 'all')
    .action((file: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        // A folder named "test" or "basic" is what is meant here, and not the shipped list.
        const tasks = existsSync(file) && !/[./\\]/.test(file) ? `./${file}` : file;
        const check = await api.tasks.check({ tasks });
        answer(check, () => checkText(check));
        if (!check.ok) process.exitCode = EXIT.failed;
      }),
    );

  addGenerateCommand(tasks);
  addQueueCommands(tasks);
}
